### Model-translated.

name = トリプル
summary = 同じタイルが3枚そろうと合体。
description = 合体には同じタイルが3枚必要です。数字は3倍ずつ増えていきます。
setting-goal = 目標
setting-goal-description = クリアとなるタイル。
