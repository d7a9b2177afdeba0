review-title = 勝負の分かれ目
review-decided-draft = **決め手はカード作成。** 戦闘開始の時点で、{ $who } の勝率は{ $chance }%でした。
review-decided-start = **決め手は最初の局面。** 開始の時点で、{ $who } の勝率は{ $chance }%でした。
review-decided-dice = **決め手はダイス運。** { $who } の勝率を{ $gain }ポイント押し上げました。
review-decided-moves = **決め手は戦闘中の選択。** { $who } の勝率を{ $gain }ポイント押し上げました。
review-level = **引き分けでした。**
review-resigned = { $turn ->
        [0] カード作成中に **{ $who } が投了**したため、戦闘はありませんでした。
       *[other] ターン{ $turn }で **{ $who } が投了**。そのときの勝率は{ $chance }%でした。
    }
review-timeout = { $turn ->
        [0] カード作成中に **{ $who } が時間切れ**となり、戦闘はありませんでした。
       *[other] ターン{ $turn }で **{ $who } が時間切れ**。そのときの勝率は{ $chance }%でした。
    }
review-stopped = { $how } { $turn ->
        [0] カード作成中に終わりました。
       *[other] ターン{ $turn }で終わりました。
    }
review-chance-of = { $who } の**勝率**
review-draft = カード作成後 **{ $chance }%**
review-start = 開始時 **{ $chance }%**
review-parts = ダイス運 **{ $dice }**・両者の選択 **{ $moves }**
review-end = 終了時 **{ $chance }%**
review-accuracy = **正確さ**（100点満点）
review-flawless = { $line }・悪手なし
review-footer = 正確さは、すべて最善手なら100、すべて最悪手なら0です。引き分けは0.5勝と数えます。
button-moments = { $name }の悪手（{ $n }）
button-summary = まとめ
button-retry = ここからやり直す
button-harder = 次の強さ：{ $level }
unrated-retried = *振り返りの局面から、新しい出目で再開*
moment-title = { $when }｜悪手 { $n }/{ $of }
moment-played = ❌ { $mark } の手：**{ $move }**（{ $chance }%）
moment-better = ✅ おすすめ：**{ $move }**（{ $chance }%）
moment-footer = 数字は勝率です。その時点で分かる情報だけで評価しています。
reason-against = 相手が **{ $reply }** のとき、{ $move }{ $gain }。
reason-unopposed = { $move }{ $gain }。
reason-wins = 勝ちが決まります
reason-survives = HP{ $hp }で生き残れます
reason-follow-up = ブロックしてカウンターを狙えます
reason-hp = HPは{ $both }になります（別の手だと{ $instead }）
reason-poison = 毒で有利になります
reason-potion = ポーションを温存できます
reason-markers = マーカーを多く残せます
reason-wear = タイルの消耗を避けられます
reason-reroll = その目を使うより、振り直すほうが有望です。
reason-sure = ここは振り直すより、確実な目を選ぶほうが有利です。
reason-later = 差が出るのは、この攻防のあとです。
reason-place = { $n ->
        [0] そこなら、となりの目がまだ空いています。
       *[other] そこなら、{ $tiles }から変換1枚で届きます。
    }
puzzle-title = 次の一手・レベル{ $level }
puzzle-title-today = 今日の「次の一手」
puzzle-adjust = ダイスをどうしますか
puzzle-decide = どうしますか
puzzle-follow-up = ブロック成功！　あなたのカウンターです。
puzzle-win = 🧩 **次のターンの終わりまでに勝つ**確率を最も高くするには、{ $task }？
puzzle-survive = 🧩 **次のターンの終わりまで負けない**確率を最も高くするには、{ $task }？
puzzle-horizon = 考えるのは、このターンと次のターン、その直後の毒と星までです。相手は最善を尽くします。
puzzle-menu = 答えを選ぶ…
puzzle-right = **正解！** テーマ：{ $theme }
puzzle-wrong = **残念！** テーマ：{ $theme }
puzzle-chances-win = 相手がどう応じても勝てる確率：
puzzle-chances-survive = 相手がどう応じても負けない確率：
puzzle-progress = 連続正解{ $streak }問・あなたのレベル{ $level }
puzzle-again = 記録されるのは最初の解答だけです。{ $progress }
theme-cost = 命取りの代償
theme-block = ブロックからのカウンター
theme-potion = ポーションの飲みどき
theme-pass = 発動かパスか
theme-effect = 効果の選び方
theme-reroll = 振り直し
theme-move = ダイス目の変換
theme-stay = ダイス目を変えない
button-next-puzzle = 次の問題
button-daily-puzzle = 次の一手
post-puzzle = 🧩 **この日の「次の一手」**｜{ $rules }：HP{ $mine }対{ $theirs }、正解はひとつ。
refusal-unknown-puzzle = この問題の出題は終了しました。`/puzzle` で別の問題をどうぞ。
profile-accuracy = **正確さ**：{ $accuracy }（振り返った直近{ $games }局）
profile-beaten = **ヒントなしで勝ったCPU**：{ $level }
profile-puzzles = **次の一手**：レベル{ $level }・{ $solved }問正解・最高{ $best }問連続
reason-move = ✅の手なら
reason-move-then = ✅の手から「{ $then }」と続ければ、
reason-draws = 引き分けに持ち込めます
