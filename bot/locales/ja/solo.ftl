night = 第{ $night }夜
title-night = 🌙{ $night }｜{ $title }
fork = 分かれ道
fork-or = か
fork-risks = { $line } { $mark } { $risks }
closed = { $name }（休業中）
shop-closed = 休業中
second-form = 🔥 第二形態
told-enraged = 🔥 { $who } が第二形態に。攻撃のダメージ+{ $amount }
solo-card-kills = 💀 **ここの出目しだいで、HPが0になります。**
explain-solo-fork = 2つのマスから1つを選び、ダイスを振ります。各行はそのマスで得られる最大の成果、⚠️ のあとは避けられない最悪の結果です。分かれ道と「夜」は、ENZANさんの作ではなく、このBot独自の要素です。
button-walk = どんどん進む ⏩
button-stop-walking = 1マスずつ
set-out-face-down = ボス：おまかせ
set-out-face-down-is = どのボスかは、道の果てでわかります。
set-out-boss = ボス：{ $name }（{ $wins }勝{ $losses }敗）
set-out-usual = ふつうの冒険
set-out-usual-is = 分かれ道も夜のルールもなし。ボス討伐のハイスコアの対象です。
set-out-no-gift = 贈り物なし
set-out-suggested = 初めてなら：{ $boss }・第1夜
opened-night = 🌙 **第{ $night }夜**を解放！
opened-gift = 🏅 **{ $feat }**：贈り物「**{ $name }**」を解放！
night-score = 🌙 **{ $night }**・{ points }
ranking-title-night = 越えた夜の最高記録
ranking-empty-night = まだ誰も夜を越えていません。`/solo` の出発時に選べます。
ranking-absent-night = あなたはまだ夜を越えていません。
profile-boss = { $name }×{ $wins }{ $night ->
        [0] {""}
       *[other] （第{ $night }夜）
    }
profile-feats = **偉業（{ $count }/{ $total }）**：{ $feats }
confirm-hint = ヒントを使うと、この冒険はランキングに載らず、夜や贈り物も解放されません。使いますか？
button-take-hint = ヒントを使う
solo-hint = 達人なら **{ $move }** を押します。
solo-hint-chance = 勝率はおよそ{ $chance }%です。
solo-hint-footer = 達人の判断はCPUによる推定です。この先の出目も、伏せたボスも知りません。
solo-review-title = 惜しかった選択
solo-review-flawless = 達人から見ても、大きなミスはありません。あとはダイス運でした。
solo-slip =
    {"**"}{ $when }**
    { $status }
    「{ $played }」を選択。おすすめは **{ $better }**
    { $would }
button-same-road = 同じ道をもう一度
same-road-is = 同じ道を同じ出目で、記録に残さずやり直せます。
same-road-later = この道は、締め切り（{ $when }）のあとにやり直せます。
unrated-hinted = { $kind ->
        [solo] *ヒント使用：ランキング・解放の対象外*
       *[other] *ヒント使用*
    }
unrated-same-road = *同じ道のやり直し：記録には残りません*
refusal-not-opened = まだ解放されていません。次の夜は勝利で、贈り物はそれぞれの偉業の達成で解放されます。
refusal-set-out-already = 冒険が始まっているので、ボスと夜は変えられません。
solo-task-fork = どちらへ進みますか？　起こりうる結果：
solo-review-unfinished = 冒険が終わったところまでに、目立った悪手はありません。
button-set-out = ボスと夜を選ぶ…
set-out-how = ここで選んでから、ボードで最初の一歩を踏み出しましょう。
button-next-night = 次へ：第{ $night }夜
move-then-copy = { $move }→コピー…
move-then-heal = { $move }→回復…
move-herb-and-keep = { $herb }・{ $face }のまま
move-to-the-boss = 買わずにボスへ
fold-heal = 回復
fold-replace = タイルと交換…
fold-face = ほかの目…
fold-wares = ほかの安い品…
fold-others = ほかの選択肢…
solo-task-shop-empty = 買えるものはありません。
solo-task-roll = 出目しだいで：{ $gives }
solo-task-keep = 出目は **{ $face }**：{ $gives }
solo-task-reroll = 振り直すと：{ $gives }
solo-task-place = ボス戦で、置いた目が出ると使えます。
solo-task-replace = 空いた目がないので、タイルと交換になります。
solo-place-best = { $face }の目はシフトで届きやすく、強いタイル向きです。
solo-place-price = 置くときに **{ $price }G** 払います。
solo-task-decide = あなたの番です。そのあとボスがダイスを振ります。
solo-rolled-idle = 🎲 { $face }：{ $name }は今使っても効果がありません。
solo-rolled-nothing = 🎲 { $face }：{ $name }（使えません）。
offers-shops = お店
offers-goods = 道具
offers-tiles = タイル
told-on-the-way = 道中で：{ $what }
told-purse-full = 財布は{ $most }Gでいっぱい
told-purse-is-full = 財布がいっぱい
passes-one = ⏩ ターン{ $first }は使えるタイルがなくパス：{ $what }
passes-many = ⏩ ターン{ $first }〜{ $last }は使えるタイルがなくパス：{ $what }
passes-shifts = シフト+{ $amount }
passes-hp = { $seat ->
        [0] あなた
       *[1] ボス
    }のHP{ $amount }
passes-nothing = HPの増減なし
twist-prices = 値段{ $amount }G
twist-closed = { $name }は休業中
twist-cursed = { $face }の目は呪われている
twist-cursed-pass = 呪われた目：パスしてもシフトなし
twist-spells = 呪文は{ $uses }回で壊れる
twist-no-last-shop = ボス前の最後の買い物はなし
twist-boss-hp = ボスのHP{ $amount }
twist-second-form = HP半分でダメージ+{ $amount }
would-fight = おすすめなら{ $better }。選んだ手では{ $played }。
would-later = どちらも{ $better }が、おすすめのほうがその後のターンで有利でした。
result-win = 勝っていました
result-hp = あなたはHP{ $mine }、ボスはHP{ $theirs }になっていました
result-face = { $name }の目になっていました
result-reroll = 振り直しを使っていました
result-herb = 薬草を使っていました
would-get = その場合の結果：{ $what }。
would-go = こちらのマスでダイスを振れました：{ $event }
would-visit = { $wares }のどれかを買えました。
would-buy = { $name }（{ $does }）が手に入っていました。
would-place = タイルを失わずに{ $name }が手に入っていました。
would-replace = { $old }の代わりに{ $name }が手に入っていました。
would-leave = { $gold }Gも、ダイスのタイルもそのまま残っていました。
would-reroll = 振り直せば、もっとよい目が出る見込みがありました。
would-herb = HPが0になりうるダイスを振る前に、回復できていました。
told-cursed = 呪われた目でパス（シフトはもらえない）
turn-in-sum = ターン{ $turn }：{ $what }
