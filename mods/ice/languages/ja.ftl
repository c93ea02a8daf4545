### Model-translated.

name = 氷の床
summary = 押した箱は、ぶつかるまですべる。
description = 押した箱は、何かにぶつかるまですべります。専用の10ステージ付き。ほかのステージは、氷の上では解けないこともあります。
setting-goals-grip = ゴールで停止
setting-goals-grip-description = 箱がゴールの上でも止まります。
pack-1-description = 箱は、何かにぶつかるまで止まりません。
pack-1-1 = すべらせよう
pack-1-2 = バンクショット
pack-1-2-hint = 箱を壁に当ててから、壁ぞいにすべらせよう。
pack-1-3 = クッション
pack-1-3-hint = 箱は、ほかの箱に当たっても止まります。
pack-1-4 = でっぱり
pack-1-4-hint = 壁の角は、どれも箱を止めるのに使えます。
pack-1-5 = 2つのポケット
pack-1-5-hint = ゴールに入れた箱が、じゃまになることも。
pack-1-6 = ストッパー
pack-1-6-hint = 止めたい場所に壁がなければ、もう1つの箱を使おう。
pack-1-7 = 2本のツノ
pack-1-7-hint = 片方を止めておき、もう片方を当てよう。
pack-1-8 = 3つの角
pack-1-8-hint = どの箱をどの角へ運ぶか、押す前に決めよう。
pack-1-9 = カーリング
pack-1-9-hint = 箱を交代で壁役にしよう。
pack-1-10 = アイスバーン
pack-1-10-hint = 箱は2つ。どちらも大回りで。
