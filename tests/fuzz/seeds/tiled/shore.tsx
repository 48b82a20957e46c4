<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="shore" tilewidth="16" tileheight="16" margin="1" spacing="2" tilecount="4" columns="2" objectalignment="center">
 <tileoffset x="0" y="2"/>
 <image source="shore.png" trans="ff00ff" width="36" height="36"/>
 <tile id="0" probability="0.25">
  <properties>
   <property name="skerry:kind" value="water"/>
   <property name="skerry:under" type="int" value="1"/>
  </properties>
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Coast" type="corner" tile="1">
   <wangcolor name="Sand" color="#ffd75e" tile="1" probability="1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
