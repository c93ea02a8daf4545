### Model-translated.

name = ドロップ
summary = タイルを列に落として、連鎖を起こそう。
description = 列をクリックするか1〜5キーでタイルを落とします。タイルはとなりの同じ数字を吸収し、1枚ごとに2倍になります。連鎖が続くほど高得点。満杯の列には、一番上と同じ数字しか落とせません。
aim = { $goal }のタイルを作ろう
setting-goal = 目標
setting-goal-description = クリアとなるタイル。
chain = { $count }連鎖！
drop = 同じ数字のとなりに落とす
column = { $number }列目
next = 次
then = その次
