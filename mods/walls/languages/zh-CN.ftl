### Model-translated.

name = 墙壁
summary = 固定的障碍隔断行与列。
setting-count-description = 墙的数量，最多占棋盘的四分之一。
wall = 墙不会移动，方块碰到就会停下。
