<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trail-ground" tilewidth="160" tileheight="160" tilecount="5" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="160" height="160" source="trail/village.svg"/>
 </tile>
 <tile id="1">
  <image width="160" height="160" source="trail/forest.svg"/>
 </tile>
 <tile id="2">
  <image width="160" height="160" source="trail/ruins.svg"/>
 </tile>
 <tile id="3">
  <image width="160" height="160" source="trail/snow.svg"/>
 </tile>
 <tile id="4">
  <image width="160" height="160" source="trail/peak.svg"/>
 </tile>
</tileset>
