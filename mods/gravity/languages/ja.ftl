### Model-translated.

name = 重力
summary = 1手ごとにタイルが落ち、着地で合体。
