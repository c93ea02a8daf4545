### Model-translated.

name = 崩壊
summary = 早く合体させないと消えるタイルが登場。
description = 一部のタイルは不安定です。カウントが0になる前に合体させないと消えてしまいます。
setting-values = 不安定なタイル
setting-values-description = 不安定になる数字。その数字が出ないルールでは、次に大きいタイルが不安定になります。
setting-moves = 寿命
setting-moves-description = 消えるまでの手数。これにタイルの数字の半分が足されます。
unstable = 不安定なタイルです。カウントが0になる前に合体させよう。
