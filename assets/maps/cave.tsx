<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="320" tileheight="720" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="160" height="720" source="tiles/far-column.svg"/>
 </tile>
 <tile id="1">
  <image width="160" height="720" source="tiles/column.svg"/>
 </tile>
 <tile id="2">
  <image width="320" height="720" source="tiles/pillar.svg"/>
 </tile>
 <tile id="3">
  <image width="240" height="720" source="tiles/buttress.svg"/>
 </tile>
 <tile id="4">
  <image width="240" height="240" source="tiles/far-stalactites.svg"/>
 </tile>
 <tile id="5">
  <image width="240" height="160" source="tiles/far-stalagmites.svg"/>
 </tile>
 <tile id="6">
  <image width="160" height="240" source="tiles/stalactites.svg"/>
 </tile>
 <tile id="7">
  <image width="160" height="160" source="tiles/stalagmites.svg"/>
 </tile>
 <tile id="8">
  <image width="320" height="160" source="tiles/ceiling-a.svg"/>
 </tile>
 <tile id="9">
  <image width="320" height="160" source="tiles/ceiling-b.svg"/>
 </tile>
 <tile id="10">
  <image width="320" height="160" source="tiles/ground-a.svg"/>
 </tile>
 <tile id="11">
  <image width="320" height="160" source="tiles/ground-b.svg"/>
 </tile>
 <tile id="12">
  <image width="80" height="80" source="tiles/amethyst.svg"/>
 </tile>
 <tile id="13">
  <image width="80" height="80" source="tiles/sapphire.svg"/>
 </tile>
 <tile id="14">
  <image width="160" height="80" source="tiles/boulders.svg"/>
 </tile>
</tileset>
