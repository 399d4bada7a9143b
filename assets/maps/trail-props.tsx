<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trail-props" tilewidth="240" tileheight="220" tilecount="1" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="720" height="660" source="../art/dragon.svg"/>
 </tile>
</tileset>
