### Model-translated.

name = 使坏
summary = 新方块总出现在最碍事的地方。
setting-goal = 目标
setting-goal-description = 合出此方块即获胜。
setting-goal-is-0 = 照常
