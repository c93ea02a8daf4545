### Model-translated.

name = 表情符号
summary = 用图案代替数字。
description = 用图案代替数字，规则不变。
setting-set = 图案
setting-set-description = 使用哪一套图案。
setting-set-is-animals = 动物
setting-set-is-food = 美食
setting-set-is-space = 太空
setting-numbers = 数字
setting-numbers-description = 在图案下方显示方块的数字。
