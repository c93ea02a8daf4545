### Model-translated.

name = 闪电战
summary = 争分夺秒拿高分，不可撤销。
description = 在 60 秒内尽量多得分，不可撤销。走出第一步时开始计时。
aim = { $seconds } 秒内拿到 { $target } 分
setting-seconds = 秒数
setting-seconds-description = 可用的时间。
setting-target = 获胜分数
setting-target-description = 时间到时，达到此分数即获胜。
time-up = 时间到！{ $points } 分
time = 时间
target = 目标
