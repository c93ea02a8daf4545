### Model-translated.

name = 关灯
summary = 点一下切换五盏灯，把灯全部熄灭。
description = 用尽量少的点击熄灭所有灯。每次点击会切换一盏灯及其相邻的四盏。
aim = 熄灭所有灯
setting-size = 大小
setting-size-description = 每条边上的灯数。
setting-clicks = 打乱次数
setting-clicks-description = 出题时点击的次数，最多为灯数的一半。点同样多次即可解开。
dark = 第 { $move } 步，灯全灭了
lit = 亮灯数
par = 标准步数
press = 切换一盏灯及相邻的灯，把灯全部熄灭
