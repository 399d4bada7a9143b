<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trail-props" tilewidth="1060" tileheight="548" tilecount="62" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="124" height="140" source="trail/apple-tree.svg"/>
 </tile>
 <tile id="1">
  <image width="124" height="140" source="trail/cherry-tree.svg"/>
 </tile>
 <tile id="2">
  <image width="160" height="182" source="trail/oak.svg"/>
 </tile>
 <tile id="3">
  <image width="144" height="164" source="trail/autumn-oak.svg"/>
 </tile>
 <tile id="4">
  <image width="110" height="176" source="trail/fir.svg"/>
 </tile>
 <tile id="5">
  <image width="280" height="244" source="trail/grove.svg"/>
 </tile>
 <tile id="6">
  <image width="80" height="56" source="trail/bush.svg"/>
 </tile>
 <tile id="7">
  <image width="176" height="166" source="trail/house.svg"/>
 </tile>
 <tile id="8">
  <image width="160" height="160" source="trail/cottage.svg"/>
 </tile>
 <tile id="9">
  <image width="170" height="200" source="trail/inn.svg"/>
 </tile>
 <tile id="10">
  <image width="166" height="162" source="trail/cabin.svg"/>
 </tile>
 <tile id="11">
  <image width="190" height="240" source="trail/mill.svg"/>
 </tile>
 <tile id="12">
  <image width="116" height="124" source="trail/boat.svg"/>
 </tile>
 <tile id="13">
  <image width="100" height="130" source="trail/jetty.svg"/>
 </tile>
 <tile id="14">
  <image width="80" height="94" source="trail/well.svg"/>
 </tile>
 <tile id="15">
  <image width="222" height="130" source="trail/field.svg"/>
 </tile>
 <tile id="16">
  <image width="58" height="46" source="trail/sheep.svg"/>
 </tile>
 <tile id="17">
  <image width="72" height="104" source="trail/lantern.svg"/>
 </tile>
 <tile id="18">
  <image width="200" height="130" source="trail/bridge.svg"/>
 </tile>
 <tile id="19">
  <image width="96" height="64" source="trail/rocks.svg"/>
 </tile>
 <tile id="20">
  <image width="96" height="64" source="trail/basalt.svg"/>
 </tile>
 <tile id="21">
  <image width="280" height="166" source="trail/waterfall.svg"/>
 </tile>
 <tile id="22">
  <image width="100" height="86" source="trail/mushrooms.svg"/>
 </tile>
 <tile id="23">
  <image width="116" height="56" source="trail/log.svg"/>
 </tile>
 <tile id="24">
  <image width="260" height="290" source="trail/great-oak.svg"/>
 </tile>
 <tile id="25">
  <image width="80" height="156" source="trail/column.svg"/>
 </tile>
 <tile id="26">
  <image width="116" height="90" source="trail/broken-column.svg"/>
 </tile>
 <tile id="27">
  <image width="204" height="198" source="trail/arch.svg"/>
 </tile>
 <tile id="28">
  <image width="176" height="104" source="trail/wall.svg"/>
 </tile>
 <tile id="29">
  <image width="120" height="170" source="trail/statue.svg"/>
 </tile>
 <tile id="30">
  <image width="306" height="244" source="trail/temple.svg"/>
 </tile>
 <tile id="31">
  <image width="70" height="164" source="trail/cypress.svg"/>
 </tile>
 <tile id="32">
  <image width="210" height="118" source="trail/mosaic.svg"/>
 </tile>
 <tile id="33">
  <image width="90" height="94" source="trail/amethysts.svg"/>
 </tile>
 <tile id="34">
  <image width="90" height="94" source="trail/ice.svg"/>
 </tile>
 <tile id="35">
  <image width="90" height="94" source="trail/rubies.svg"/>
 </tile>
 <tile id="36">
  <image width="110" height="176" source="trail/pine.svg"/>
 </tile>
 <tile id="37">
  <image width="220" height="210" source="trail/pines.svg"/>
 </tile>
 <tile id="38">
  <image width="420" height="270" source="trail/snowy-mountain.svg"/>
 </tile>
 <tile id="39">
  <image width="260" height="120" source="trail/frozen-pond.svg"/>
 </tile>
 <tile id="40">
  <image width="66" height="84" source="trail/snowman.svg"/>
 </tile>
 <tile id="41">
  <image width="220" height="214" source="trail/crag.svg"/>
 </tile>
 <tile id="42">
  <image width="190" height="100" source="trail/lava-pool.svg"/>
 </tile>
 <tile id="43">
  <image width="96" height="124" source="trail/dead-tree.svg"/>
 </tile>
 <tile id="44">
  <image width="90" height="116" source="trail/brazier.svg"/>
 </tile>
 <tile id="45">
  <image width="274" height="102" source="trail/ledge.svg"/>
 </tile>
 <tile id="46">
  <image width="1060" height="548" source="trail/mountain.svg"/>
 </tile>
 <tile id="47">
  <image width="720" height="660" source="../art/dragon.svg"/>
 </tile>
 <tile id="48">
  <image width="180" height="124" source="trail/pens.svg"/>
 </tile>
 <tile id="49">
  <image width="64" height="80" source="trail/signpost.svg"/>
 </tile>
 <tile id="50">
  <image width="170" height="116" source="trail/dot-stones.svg"/>
 </tile>
 <tile id="51">
  <image width="110" height="124" source="trail/target.svg"/>
 </tile>
 <tile id="52">
  <image width="160" height="156" source="trail/crossed-columns.svg"/>
 </tile>
 <tile id="53">
  <image width="150" height="170" source="trail/window-wall.svg"/>
 </tile>
 <tile id="54">
  <image width="210" height="120" source="trail/jigsaw-floor.svg"/>
 </tile>
 <tile id="55">
  <image width="110" height="160" source="trail/ice-knight.svg"/>
 </tile>
 <tile id="56">
  <image width="90" height="190" source="trail/thermometer.svg"/>
 </tile>
 <tile id="57">
  <image width="64" height="64" source="trail/trout.svg"/>
 </tile>
 <tile id="58">
  <image width="64" height="64" source="trail/owl.svg"/>
 </tile>
 <tile id="59">
  <image width="64" height="64" source="trail/hedgehog.svg"/>
 </tile>
 <tile id="60">
  <image width="64" height="64" source="trail/lynx.svg"/>
 </tile>
 <tile id="61">
  <image width="64" height="64" source="trail/eagle.svg"/>
 </tile>
</tileset>
