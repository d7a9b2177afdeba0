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
explain-solo-fork = 2つのイベントから1つを選び、ダイスを振ります。各行はそのイベントで得られる最大の成果、⚠️ のあとは避けられない最悪の結果です。分かれ道と「夜」は、ENZANさんの作ではなく、このBot独自の要素です。
button-walk = どんどん進む ⏩
button-stop-walking = 1マスずつに戻す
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
told-cursed = 呪われた目でパス（変換はもらえない）
solo-task-fork = どちらへ進みますか？　起こりうる結果：
solo-review-unfinished = 冒険が終わったところまでに、目立った悪手はありません。
