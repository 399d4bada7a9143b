<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="760" tileheight="660" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="720" height="660" source="../art/dragon.svg"/>
 </tile>
 <tile id="1">
  <image width="760" height="150" source="../art/hoard.svg"/>
 </tile>
 <tile id="2">
  <image width="80" height="200" source="../art/torch.svg"/>
 </tile>
</tileset>
