<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trail-ground" tilewidth="1280" tileheight="880" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="160" height="160" source="trail/grass-1.svg"/>
 </tile>
 <tile id="1">
  <image width="160" height="160" source="trail/grass-2.svg"/>
 </tile>
 <tile id="2">
  <image width="160" height="160" source="trail/grass-3.svg"/>
 </tile>
 <tile id="3">
  <image width="160" height="160" source="trail/moss-1.svg"/>
 </tile>
 <tile id="4">
  <image width="160" height="160" source="trail/moss-2.svg"/>
 </tile>
 <tile id="5">
  <image width="160" height="160" source="trail/moss-3.svg"/>
 </tile>
 <tile id="6">
  <image width="320" height="320" source="trail/moss-edge-1.svg"/>
 </tile>
 <tile id="7">
  <image width="160" height="160" source="trail/sand-1.svg"/>
 </tile>
 <tile id="8">
  <image width="160" height="160" source="trail/sand-2.svg"/>
 </tile>
 <tile id="9">
  <image width="160" height="160" source="trail/sand-3.svg"/>
 </tile>
 <tile id="10">
  <image width="320" height="320" source="trail/sand-edge-1.svg"/>
 </tile>
 <tile id="11">
  <image width="160" height="160" source="trail/snow-1.svg"/>
 </tile>
 <tile id="12">
  <image width="160" height="160" source="trail/snow-2.svg"/>
 </tile>
 <tile id="13">
  <image width="160" height="160" source="trail/snow-3.svg"/>
 </tile>
 <tile id="14">
  <image width="320" height="320" source="trail/snow-edge-1.svg"/>
 </tile>
 <tile id="15">
  <image width="320" height="320" source="trail/snow-edge-2.svg"/>
 </tile>
 <tile id="16">
  <image width="160" height="160" source="trail/ash-1.svg"/>
 </tile>
 <tile id="17">
  <image width="160" height="160" source="trail/ash-2.svg"/>
 </tile>
 <tile id="18">
  <image width="160" height="160" source="trail/ash-3.svg"/>
 </tile>
 <tile id="19">
  <image width="320" height="320" source="trail/ash-edge-1.svg"/>
 </tile>
 <tile id="20">
  <image width="1280" height="520" source="trail/lake.svg"/>
 </tile>
 <tile id="21">
  <image width="350" height="880" source="trail/river.svg"/>
 </tile>
</tileset>
