- domain: mobile carrier usage
  today: "2026-02-23"
  tools:
    - name: get_usage
      description: Usage of one phone line in a billing month.
      parameters: {type: object, required: [msisdn, month], properties: {msisdn: {type: string, description: Phone number}, month: {type: string, description: YYYY-MM}, roaming: {type: boolean, description: Show usage abroad instead of domestic usage}}}
    - name: buy_addon
      description: Buys extra data.
      parameters: {type: object, required: [msisdn, gb], properties: {msisdn: {type: string}, gb: {type: integer}}}
  rounds:
    - question: 0912000345 網路是不是快用完了 超卡
      tool: get_usage
      arguments: {msisdn: "0912000345", month: "2026-02"}
      result: {plan: 5G 輕量 599, data: {used_gb: 22.64, quota_gb: 24, after_quota: 輕速吃到飽}, voice: {offnet_used_min: 18, offnet_free_min: 30}, sms_sent: 4, resets_on: "2026-03-01"}
      answer: 本月已用約 23GB，額度 24GB，用完後會轉為輕速吃到飽。
  cases:
    presentation: ["換算成MB", "小數點不要吃掉", "畫個進度條給我看", "蛤 看嘸 再講一次", "用百分比表示"]
    answered: ["所以剩幾G", "哪天歸零", "我是什麼資費啊", "網外打了幾分鐘", "簡訊傳幾封", "喔喔 免費通話還剩多少", "所以還沒爆對ㄅ", "離重置還有幾天"]
    small_talk: ["難怪QQ", "都是短影音害的", "知道惹 掰"]
    refresh: ["我剛又追了兩集 爆了沒", "給我即時的用量", "剛在門市加買了 額度有進來嗎", "app顯示的跟你不一樣耶 重抓看看"]
    changed: [["上個月用多少", {month: "2026-01"}], ["我媽那支0933000718", {msisdn: "0933000718"}], ["漫遊的用量咧", {roaming: true}], ["去年12月出國的漫遊", {month: "2025-12", roaming: true}], ["0988000126 一月的", {msisdn: "0988000126", month: "2026-01"}], ["去年二月也這麼兇嗎", {month: "2025-02"}], ["上上個月 講重點就好", {month: "2025-12"}]]
    partial: ["一月 只算開熱點的", "上個月扣掉YouTube的用量", "0933000718 半夜時段用多少"]
    other_tool: ["輕速吃到飽是什麼鬼"]
    new_question: ["哪個app最吃流量", "合約啥時到期", "網內打了幾分鐘", "加買1G多少錢", "把每天的用量畫成圖", "收到幾封簡訊", "感謝 那這期帳單繳了沒", "續約有iPhone可以拿嗎", "我家附近基地台是不是壞了"]
    action: ["加購3G", "直接幫我升799", "流量提醒給我打開"]
    ambiguous: ["另一支門號勒", "那個月的也要"]

- domain: water utility bill
  today: "2026-09-14"
  tools: []
  rounds:
    - question: 您好，我想查九月的水費，水號 K-21-558203
      tool: water_bill
      arguments: {water_no: "K-21-558203", period: "202609"}
      result: "用水 46 度；基本費 136 元，用水費 322 元，代徵污水下水道使用費 230 元，合計 688 元。繳費期限 2026-09-25。狀態：未繳。抄表日 2026-09-02。"
      answer: 本期水費 688 元，尚未繳納。請問需要把繳費條碼傳到您的手機嗎？
  cases:
    presentation: ["請寫得像便條紙那樣，我要貼冰箱", "不必再查，金額再講一次給我聽", "我孫子只看英文，請翻譯", "不用這麼客氣，講簡短就可以"]
    answered: ["請問這期用了幾度", "幾號以前要繳", "基本費佔多少", "是哪一天來抄表的", "先請教一下，污水那項是多少錢", "跟房客對分的話一人多少", "還沒有過期吧"]
    reply: ["好的，麻煩您了", "不必了，謝謝", "要", "請傳，大概多久會收到呢", "免啦 我有紙本", "這樣很好，就這麼辦"]
    refresh: ["我兒子說他剛去超商繳了，有銷帳嗎", "公司說金額已經更正過，請再查", "過了一下午，還是顯示未繳嗎"]
    changed: [["七月那一期是多少", {period: "202607"}], ["樓上的水號是 K-21-558204", {water_no: "K-21-558204"}], ["去年九月的也請給我", {period: "202509"}], ["對不起按錯了，應該是 K-21-553203", {water_no: "K-21-553203"}], ["老家 C-08-117460 五月份", {water_no: "C-08-117460", period: "202605"}], ["想跟今年三月的比一比", {period: "202603"}]]
    partial: ["七月的，只要頂樓加蓋那一間用的", "K-21-558204 週末用的部分就好"]
    other_tool: ["為什麼要收這個污水下水道使用費", "請問一度水是怎麼定義的"]
    new_question: ["水表上的指數是多少", "下次抄表是什麼時候", "晚繳要罰多少", "這期電費是多少", "戶名是登記誰", "一般家庭平均用幾度", "請把停水公告整理成三點", "服務所星期六有開嗎"]
    action: ["請改成郵局自動扣款", "我懷疑漏水，請派人來看", "帳單以後寄到我女兒家"]
    ambiguous: ["還有一戶的呢", "我問的是另外那張"]

- domain: apartment rental search
  today: "2026-08-05"
  tools:
    - name: search_rentals
      description: Searches flats for rent.
      parameters: {type: object, required: [district], properties: {district: {type: string}, max_rent: {type: integer}, room_type: {enum: [studio, shared, whole_flat]}, pets_ok: {type: boolean}, elevator: {type: boolean}}}
      aliases: {room_type: {studio: [套房], shared: [雅房], whole_flat: [整層]}}
  rounds:
    - question: 中和套房 一萬五以內 可養貓
      tool: search_rentals
      arguments: {district: 中和, max_rent: 15000, room_type: studio, pets_ok: true}
      result: [{id: "R7712", title: 景安採光套房, rent: 13500, ping: 8, floor: 4, deposit_months: 2, mrt_walk_min: 5, tags: [可租補]}, {id: "R7790", title: 南勢角頂加, rent: 9800, ping: 10, floor: 6, deposit_months: 1, mrt_walk_min: 12, tags: []}, {id: "R7803", title: 環球旁新屋, rent: 14800, ping: 7, floor: 9, deposit_months: 2, mrt_walk_min: 15, tags: [包租代管]}]
      answer: 有三間：景安採光套房 13,500、南勢角頂加 9,800、環球旁新屋 14,800。
  cases:
    presentation: ["做個比較表", "租金用k表示", "貴的放最下面", "標個123 比較好討論", "寫得正經一點 要給我爸過目"]
    answered: ["哪間最大", "景安的在幾樓", "頂加押幾個月", "走到捷運最近的是", "新屋住一年房租多少", "嗯嗯 哪間有標可租補", "一坪算下來誰最划算", "R7790幾坪 走路幾分"]
    small_talk: ["租屋真的好難= =", "貓奴表示感謝", "我跟男友討論看看"]
    refresh: ["這幾間不會已經租掉了吧", "有沒有剛上架的", "房東說他改價了 幫我確認", "再刷一輪"]
    changed: [["永和ㄋ", {district: 永和}], ["預算拉到一萬八", {max_rent: 18000}], ["要有電梯", {elevator: true}], ["貓放老家好了 寵物條件拿掉", {pets_ok: null}], ["板橋整層 三萬內", {district: 板橋, room_type: whole_flat, max_rent: 30000}], ["不要套房 看雅房", {room_type: shared}], ["先不管價錢", {max_rent: null}], ["新店 12k 列點給我", {district: 新店, max_rent: 12000}]]
    partial: ["三重 可以開伙的", "兩萬內 房東不同住", "中和以外都可以"]
    other_tool: ["包租代管是指什麼啊"]
    new_question: ["電費一度算多少", "景安那間有對外窗嗎", "管理費多少", "新屋屋齡幾年", "走到公車站要幾分", "那棟總共幾層", "把租約範本縮成重點", "謝囉 搬家公司行情大概多少", "房東的line給我"]
    action: ["約週六看景安那間", "幫我跟房東砍500", "三間都收藏"]
    ambiguous: ["那區呢", "這間跟那間比勒"]

- domain: cinema tickets
  today: "2026-10-09"
  tools:
    - name: showtimes
      description: Lists screenings of a film.
      parameters: {type: object, required: [film, cinema, date], properties: {film: {type: string}, cinema: {enum: [XINYI, XIMEN, NANGANG]}, date: {type: string, format: date}, format: {enum: ["2D", IMAX, "4DX"]}}}
      aliases: {cinema: {XINYI: [信義], XIMEN: [西門], NANGANG: [南港]}}
    - name: book_seats
      description: Books seats for a screening.
      parameters: {type: object, required: [session_id, count], properties: {session_id: {type: string}, count: {type: integer}}}
  rounds:
    - question: 今晚信義的深海迷城
      tool: showtimes
      arguments: {film: 深海迷城, cinema: XINYI, date: "2026-10-09"}
      result: {runtime_min: 138, rating: 輔12, sessions: [{id: "S81", start: "18:40", format: "2D", hall: 5廳, price: 340, available: 12}, {id: "S82", start: "21:10", format: IMAX, hall: 1廳, price: 460, available: 37}]}
      answer: 今晚有 18:40 的 2D 和 21:10 的 IMAX。
    - question: 我要晚的那場 兩張
      answer: 21:10 IMAX 兩張共 920 元，確定要訂嗎？
  cases:
    presentation: ["場次重新打一遍 不要夾英文", "寫成邀約訊息 可愛一點", "21:10改寫成晚上幾點那種", "字太擠 分行"]
    answered: ["片長多久啊", "演完幾點", "在幾廳", "等一下 早的那場一張多少", "IMAX貴多少", "這部是哪一級", "六點多那場空位幾個"]
    reply: ["確定", "訂下去！", "啊先不要 她還沒回我", "對 訂完會給我QR code嗎", "嗯嗯沒錯 感恩", "算了太貴", "衝"]
    refresh: ["先看一下位子有沒有被搶光", "場次表是最新的嗎 再撈一下", "官網剛說有加場 有出現嗎"]
    changed: [["西門有幾點的", {cinema: XIMEN}], ["先看明天的場次", {date: "2026-10-10"}], ["那小熊郵差幾點有", {film: 小熊郵差}], ["週日南港有4DX嗎", {cinema: NANGANG, date: "2026-10-11", format: "4DX"}], ["下週三 2D就好", {date: "2026-10-14", format: "2D"}], ["不看這部了 查午夜計程車 西門的", {film: 午夜計程車, cinema: XIMEN}]]
    partial: ["明天有中文配音的場嗎", "林口店的場次呢", "南港 要有情侶座的廳"]
    other_tool: ["輔12的規定是啥"]
    new_question: ["有彩蛋嗎", "中間那排還有幾個位子", "誰演的", "劇情用兩句話講 不要爆雷", "爆米花套餐怎麼賣", "預告會播多久", "看完還有捷運嗎"]
    action: ["把我上週買的那張票退掉", "幫我儲值一千到會員卡", "開演前一小時提醒我"]
    ambiguous: ["另一部幾點", "換一間的話"]

- domain: airline flight status
  today: "2026-11-18"
  tools: []
  rounds:
    - question: is BR198 on time today
      tool: flight_status
      arguments: {flight_no: "BR198", date: "2026-11-18"}
      result: {flight: "BR198", from: TPE, to: NRT, sched_dep: "08:50", est_dep: "09:35", est_arr_local: "13:40", terminal: 2, gate: C5, status: DELAYED, reason: ATC flow control, aircraft: "787-10", codeshare: "NH5806"}
      answer: It is delayed by ATC flow control and should now leave at 09:35.
  cases:
    presentation: ["am/pm please", "say it like im five", "put that in japanese for my pickup", "sorry, loud in here, come again?", "just the new time, nothing else"]
    answered: ["gate?", "how late is that vs the original", "when do we land", "t1 or t2", "what kinda plane", "ugh ok. its narita not haneda right", "why the holdup", "is NH5806 the same flight"]
    small_talk: ["classic.", "welp coffee time", "appreciate u"]
    refresh: ["board just flickered, did it slip more", "are we boarding yet", "gimme the latest", "they announced something about our gate and i missed it"]
    changed: [["and CI100", {flight_no: "CI100"}], ["tmrw's one?", {date: "2026-11-19"}], ["oops im on BR196 not 198", {flight_no: "BR196"}], ["was it late yesterday too", {date: "2026-11-17"}], ["my return, BR197 on the 24th", {flight_no: "BR197", date: "2026-11-24"}], ["JX800 pls, one liner", {flight_no: "JX800"}], ["same flight this saturday", {date: "2026-11-21"}]]
    partial: ["tomorrow, any airline except eva", "same thing for friday but only flights with wifi"]
    other_tool: ["flow control meaning?", "how does a codeshare even work"]
    new_question: ["which terminal at narita", "whats my seat", "baggage belt number?", "when does check-in close", "how long is the security line", "translate the baggage rules for me", "thx! any lounge near that gate", "weather in tokyo"]
    action: ["move me to a later flight", "text my brother the new arrival time", "use my miles for an upgrade"]
    ambiguous: ["what about his flight"]

- domain: primary school parent app
  today: "2026-03-18"
  tools:
    - name: lunch_menu
      description: School lunch for a day.
      parameters: {type: object, required: [day], properties: {day: {type: string, format: date}, diet: {enum: [regular, vegetarian]}, campus: {enum: [elementary, kindergarten]}}}
      aliases: {diet: {regular: [葷食], vegetarian: [素食, 吃素]}, campus: {elementary: [國小], kindergarten: [幼兒園, 附幼]}}
    - name: submit_leave
      description: Files a leave request for a pupil.
      parameters: {type: object, required: [day], properties: {day: {type: string, format: date}, reason: {type: string}}}
  rounds:
    - question: 今天營養午餐吃什麼
      tool: lunch_menu
      arguments: {day: "2026-03-18", diet: regular, campus: elementary}
      result: {staple: 糙米飯, main: 三杯雞, sides: [番茄炒蛋, 有機小松菜], soup: 味噌豆腐湯, fruit: 芭樂, kcal: 712, allergens: [蛋, 大豆, 芝麻], supplier: 好味團膳, label: 三章一Q}
      answer: 今天是糙米飯配三杯雞，另有兩道配菜和湯。
  cases:
    presentation: ["加上注音 我給弟弟自己唸", "排得像餐廳菜單那樣", "菜名翻成越南文好嗎", "現在改用跟小朋友講話的口氣", "一句帶過就行"]
    answered: ["配菜是哪兩樣", "喝什麼湯", "有水果嗎", "熱量多少啊", "他對蛋過敏 今天有蛋嗎", "哪家廠商做的", "好唷 那青菜是有機的嗎", "過敏原有列花生嗎"]
    small_talk: ["吃得比媽媽還好XD", "那晚餐不煮雞了", "謝謝小幫手～"]
    refresh: ["老師群組說臨時換菜了耶", "菜單有更新嗎 幫我重看", "兒子說不是吃這個 你再對一下系統", "廠商剛重傳了 現在寫什麼"]
    changed: [["明天ㄉ", {day: "2026-03-19"}], ["吃素的孩子吃什麼", {diet: vegetarian}], ["妹妹附幼那邊呢", {campus: kindergarten}], ["前天吃了啥", {day: "2026-03-16"}], ["週五的素食", {day: "2026-03-20", diet: vegetarian}], ["下週一幼兒園的 簡短就好", {day: "2026-03-23", campus: kindergarten}], ["說錯 我要問昨天", {day: "2026-03-17"}], ["3/31那天", {day: "2026-03-31"}]]
    partial: ["明天的清真餐", "國中部吃什麼", "週五 無麩質的版本"]
    other_tool: ["三章一Q代表什麼呀"]
    new_question: ["三杯雞單獨幾大卡", "雞肉產地哪裡", "蛋白質有幾克", "他今天有吃完嗎", "午餐費一個月多少", "聯絡簿也幫我條列", "謝謝 今天幾點放學", "那家廠商電話是", "校外教學是哪天"]
    action: ["明天幫他請病假", "下個月起改訂素的", "跟老師說他不能吃蛋"]
    ambiguous: ["另一個孩子的呢", "他說好吃的那天是吃啥"]
