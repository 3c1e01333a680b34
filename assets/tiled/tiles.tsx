<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Nightjar" tilewidth="32" tileheight="32" tilecount="12" columns="4" objectalignment="center">
 <image source="tiles.png" width="128" height="96"/>
 <tile id="0" type="dirt"/>
 <tile id="1" type="gravel"/>
 <tile id="2" type="crops"/>
 <tile id="3" type="cobbles"/>
 <tile id="4" type="stone"/>
 <tile id="5" type="hedge"/>
 <tile id="6" type="wire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14" width="32" height="4"/>
  </objectgroup>
 </tile>
 <tile id="7" type="wire">
  <objectgroup draworder="index">
   <object id="1" x="14" y="14" width="18" height="4"/>
   <object id="2" x="14" y="14" width="4" height="18"/>
  </objectgroup>
 </tile>
 <tile id="8" type="sandbags">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9" type="commando"/>
 <tile id="10" type="guard"/>
 <tile id="11" type="lamp"/>
</tileset>
