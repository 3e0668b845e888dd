<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="minebook"/>
    <!-- AVI video also claims this extension, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷布局</comment>
    <icon name="minebook"/>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="application/x-minebook-pack">
    <comment>Minebook pack</comment>
    <comment xml:lang="zh_CN">Minebook 题包</comment>
    <icon name="minebook"/>
    <glob pattern="*.mbpack"/>
  </mime-type>
</mime-info>
