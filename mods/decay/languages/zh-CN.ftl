### Model-translated.

name = 衰变
summary = 有些方块不及时合并就会消失。
description = 有些方块不稳定。请在倒数结束前合并，否则它们就会消失。
setting-values = 不稳定方块
setting-values-description = 哪些数字不稳定。若当前规则合不出这些数，则顺延到更大一级的方块。
setting-moves = 寿命
setting-moves-description = 不稳定方块能撑的步数，另加其数字的一半。
unstable = 这个方块不稳定，请在倒数结束前合并。
