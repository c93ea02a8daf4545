### Model-translated.

name = いじわる
summary = 新タイルが必ず一番イヤな場所に出現。
setting-goal = 目標
setting-goal-description = クリアとなるタイル。
setting-goal-is-0 = 通常どおり
