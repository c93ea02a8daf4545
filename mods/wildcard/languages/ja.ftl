### Model-translated.

name = ワイルドカード
summary = ジョーカーは何とでも合体。×2はタイルを2倍に。
description = まれに出るジョーカーは、どのタイルとも同じ数字として合体します。×2タイルは小さいタイルを2倍にします。
setting-jokers = ジョーカー率（%）
setting-jokers-description = 新タイル100枚あたりのジョーカーの数。
setting-doublers = ×2タイル率（%）
setting-doublers-description = 新タイル100枚あたりの×2タイルの数。
setting-limit = ×2の上限
setting-limit-description = ×2が効く最大のタイル。
joker = ジョーカーはどのタイルとも合体し、2倍にします。
double = { $limit }以下のタイルを2倍にします。
