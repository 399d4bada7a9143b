<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="regions" tilewidth="1920" tileheight="800" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="1920" height="800" source="regions/village.svg"/>
 </tile>
 <tile id="1">
  <image width="760" height="150" source="regions/village-perch.svg"/>
 </tile>
 <tile id="2">
  <image width="1920" height="800" source="regions/forest.svg"/>
 </tile>
 <tile id="3">
  <image width="760" height="150" source="regions/forest-perch.svg"/>
 </tile>
 <tile id="4">
  <image width="1920" height="800" source="regions/ruins.svg"/>
 </tile>
 <tile id="5">
  <image width="760" height="150" source="regions/ruins-perch.svg"/>
 </tile>
 <tile id="6">
  <image width="1920" height="800" source="regions/snow.svg"/>
 </tile>
 <tile id="7">
  <image width="760" height="150" source="regions/snow-perch.svg"/>
 </tile>
 <tile id="8">
  <image width="1920" height="800" source="regions/peak.svg"/>
 </tile>
 <tile id="9">
  <image width="760" height="150" source="regions/peak-perch.svg"/>
 </tile>
</tileset>
