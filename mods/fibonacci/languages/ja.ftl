### Model-translated.

name = フィボナッチ
summary = フィボナッチ数列でとなり合う数が合体。
description = 1+1、1+2、2+3、3+5のように、フィボナッチ数列でとなり合う数が合体します。
setting-goal = 目標
setting-goal-description = クリアとなるタイル。
