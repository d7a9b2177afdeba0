## つなぎ

list-comma = 、
list-semicolon = 。
list-or = か
list-then = 、2回目は
list-versus = {" 対 "}
entry = **{ $name }**：{ $does }

## 人物

anonymous = 元プレイヤー
computer = CPU（{ $level }）
the-computer = CPU
tutor = 師匠
you = あなた
opponent = 相手
boss-face-down = ？？？

## 効果

effect-damage = { $amount }ダメージ
effect-piercing = 防御無視で{ $amount }ダメージ
effect-heal = HP{ $amount }回復
effect-drain = 通ればHP{ $amount }回復
effect-cost = 自分のHP−{ $amount }
effect-guard = 防御{ $amount }
effect-poison = 毒を{ $amount }枚与える
effect-negate = 相手の攻撃を無効化
effect-transform = 相手の効果を{ $amount }ダメージに変更
effect-reroll = 振り直しを獲得
effect-copy = 自分の別タイルをコピー
effect-none = 効果なし
does-weapon = { $does }（武器）
does-defence = { $does }、武器をブロック
kind-weapon = 武器タイル。防具とぶつかるとブロックされ、どちらも消耗します。
kind-defence = 防具タイル。武器とぶつかるとブロックが成立し、どちらも消耗します。さらに、ダイスを振って一方的にもう一度行動する「カウンター」のチャンスです。
kind-spell = 魔法タイル。消耗せず、ブロックもされません。
kind-artifact = アーティファクト。発動するたびに消耗します。
life-weapon = ブロック{ $life }回で使用不可
life-defence = { life-weapon }
life-artifact = 発動{ $life }回で使用不可
tile-follow-up = ブロック後にカウンター（{ $needs }）
follow-up-need = { $need ->
        [1] 判定なし
       *[other] 判定{ $need }以上
    }

## カード

empty-face = 空き
worn = { $name }（消耗{ $wear }/{ $life }）
broken = { $name }（使用不可）
can-only-pass = パスのみ
face-in-play = 🎲 { $face } **{ $name }**：{ $does }
hp = ❤️ HP **{ $amount }**
gold = { $amount }G
poison = 毒×{ $amount }
points = { $points }点
goods-convert = 変換×{ $amount }
goods-reroll = 振り直し
goods-potion = ポーション
goods-herb = 薬草×{ $amount }
goods-convert-does = 1枚につきボス戦のダイス目を±1
goods-reroll-does = ダイスを1回振り直せる
goods-potion-does = ボス戦でHP{ $potion }回復（1本限り）
goods-herb-does = { $rules ->
        [1] ダイスを振る前か行動の前にHP{ $herb }回復
       *[other] 道中やボス戦でHP{ $herb }回復
    }

## 増減と結果

change-hp = HP{ $amount }
change-gold = { $amount }G
change-poison = 毒{ $amount }
outcome-pay = { $amount }G支払い
outcome-item = { $item }を入手
outcome-next = 次は「{ $event }」へ
outcome-gamble = 運試し（{ $need }以上なら{ $win }、失敗なら{ $lose }）
outcome-nothing = 何もなし
outcome-walk-on = やめておく
outcome-choice = 選択：{ $options }

## 行動

move-of = { $name }：{ $move }
move-pick = { $name }を取る
move-place = { $name }を{ $face }の目に置く
move-on-face = { $face }の目
move-on-face-of = { $name } → { $face }
move-replace = { $face }：{ $name }を外す
move-keep = { $face } { $name }のまま
move-face = 変換{ $pips }枚：{ $face } { $name }
move-reroll = 振り直す
move-use = { $name }を発動
move-copy = { $name }をコピー
move-mode-damage = { $move }（攻撃）
move-mode-heal = { $move }（回復）
move-pass = パス
move-pass-for-marker = パス（変換+1）
move-with-potion = 🧪＋{ $move }
move-roll = 🎲 ダイスを振る
move-keep-roll = { $face }のまま進む
move-herb = 薬草（HP+{ $amount }）
move-buy = { $price }G：{ $name }
move-leave-shop = 買わない
move-leave-tile = 受け取らない
menu-potion = 🧪 ポーション…
menu-copy = コピー元を選ぶ…
menu-both = コピー／🧪 飲む…
kind-piercing = 防御無視のダメージも、相手のダメージとは相殺されます。
move-back = ◀ 戻る
menu-face = ダイス目を変える…
label-risk = 失敗で{ $loss }
label-gamble = { $need }以上で{ $win }
label-choice = 選択へ
brief-use = 発動
brief-pass = パス
brief-damage = 攻撃
brief-heal = 回復
brief-keep = { $face }のまま
brief-face = ↔{ $pips }枚で{ $face }
both-players = 両者
menu-buy = 買う…
