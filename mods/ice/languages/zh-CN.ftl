### Model-translated.

name = 冰面
summary = 箱子一推就滑，撞到东西才停。
description = 箱子一推就滑，撞到东西才停。自带 10 个关卡；其他关卡在冰面上未必有解。
setting-goals-grip = 目标点防滑
setting-goals-grip-description = 箱子滑到目标点也会停下。
pack-1-description = 没有东西挡着，箱子就不会停。
pack-1-1 = 一滑到底
pack-1-2 = 擦板球
pack-1-2-hint = 先把箱子送到墙边，再沿着墙推。
pack-1-3 = 缓冲
pack-1-3-hint = 箱子撞到另一个箱子也会停下。
pack-1-4 = 落脚点
pack-1-4-hint = 每个墙角都是可以停靠的地方。
pack-1-5 = 双双落袋
pack-1-5-hint = 已经到位的箱子也可能挡路。
pack-1-6 = 挡板
pack-1-6-hint = 该停的地方没有墙，就让另一个箱子来挡。
pack-1-7 = 犄角
pack-1-7-hint = 先停好一个箱子，再借它挡住另一个。
pack-1-8 = 三个角落
pack-1-8-hint = 推之前，先想好哪个箱子去哪个角落。
pack-1-9 = 冰壶
pack-1-9-hint = 让箱子轮流当墙。
pack-1-10 = 暗冰
pack-1-10-hint = 两个箱子，都得兜个大圈。
