- domain: high speed rail tickets
  today: "2026-02-12"
  tools:
    - name: search_trains
      description: Lists trains between two stations.
      parameters: {type: object, required: [from, to, date], properties: {from: {enum: [Taipei, Hsinchu, Taichung, Tainan, Zuoying]}, to: {enum: [Taipei, Hsinchu, Taichung, Tainan, Zuoying]}, date: {type: string, format: date}, after: {type: string, description: "Earliest departure, HH:MM"}}}
      aliases: {from: {Taipei: [台北], Hsinchu: [新竹], Taichung: [台中], Tainan: [台南], Zuoying: [左營]}, to: {Taipei: [台北], Hsinchu: [新竹], Taichung: [台中], Tainan: [台南], Zuoying: [左營]}}
  rounds:
    - question: 明天晚上六點後 台北到台中
      tool: search_trains
      arguments: {from: Taipei, to: Taichung, date: "2026-02-13", after: "18:00"}
      result: [{train_no: "667", departs: "18:11", arrives: "19:15", fare: 700, seats_left: 0}, {train_no: "149", departs: "18:31", arrives: "19:18", fare: 700, seats_left: 6}, {train_no: "853", departs: "19:11", arrives: "20:15", fare: 630, seats_left: 42}]
      answer: 18:31 的 149 次和 19:11 的 853 次還有位子，18:11 的已售完。
  cases:
    presentation: ["in time order pls", "english too pls", "short n sweet pls", "put it in a grid", "type that out again", "照發車時間排", "精簡一點", "幫我寫成英文", "列表呈現", "写成时刻表", "别写那么多字"]
    answered: ["when does 149 get in", "fastest one?", "how much is the 7:11", "how many seats on 853", "which gets there by 7:30", "149要坐多久", "哪班比較便宜", "149兩張多少", "售完的是幾次", "853几点到站", "哪趟余票最多"]
    small_talk: ["home soon yay", "many thanks", "ok gtg", "終於可以回家", "新年快樂", "好的 拜拜"]
    refresh: ["did 667 free up", "149 sold out yet?", "try it again now", "有人退票了嗎", "再刷一下有沒有位子", "刚放票了 再查查"]
    changed: [["after 8pm", {after: "20:00"}], ["to tainan instead", {to: Tainan}], ["return trip on sun", {from: Taichung, to: Taipei, date: "2026-02-15"}], ["新竹上車呢", {from: Hsinchu}], ["今天晚上的呢", {date: "2026-02-12"}], ["到左營 時間不限", {to: Zuoying, after: null}]]
    partial: ["sat, window seats only", "那到嘉義呢"]
    new_question: ["which platform is 149", "how much is a kids ticket", "can i bring my bike", "149停哪幾站", "自由座在幾車", "車上有賣便當嗎", "改票要錢嗎", "出站怎么去市区"]
    action: ["buy 1 on the 149", "853幫我訂兩張"]
    ambiguous: ["from that other station?", "到那一站呢", "换那趟呢"]

- domain: podcast studio analytics
  today: "2026-07-22"
  tools: []
  rounds:
    - question: downloads for ep 41 on spotify, last 7 days
      tool: count_downloads
      arguments: {episode: 41, platform: spotify, days: 7}
      result: 9840
      answer: Episode 41 had 9,840 Spotify downloads in the last 7 days.
    - question: 42集呢
      tool: count_downloads
      arguments: {episode: 42, platform: spotify, days: 7}
      result: 12473
      answer: 第 42 集大約 1.2 萬次。
  cases:
    presentation: ["precise figure pls", "write it as k", "make it tweet length", "make it sound exciting", "switch to english", "給我確切次數", "不要用萬", "寫成貼文的語氣", "講得活潑一點", "要具体数字", "用阿拉伯数字写全"]
    answered: ["which ep did better", "by how many is 42 ahead", "add the two up", "daily avg for 42?", "did 41 hit 10k", "42比41多幾趴", "兩集平均多少", "42有破萬嗎", "41離一萬差多少", "两集加一起多少", "哪集比较少"]
    small_talk: ["lets gooo", "wow ok", "haha thanks", "太開心了", "沒白熬夜", "真棒 谢谢"]
    refresh: ["has it gone up since", "we just got featured, check now", "count it again pls", "現在衝到多少了", "數字應該又動了", "重新统计一下"]
    changed: [["ep 40?", {episode: 40}], ["on apple", {platform: apple}], ["last 30 days", {days: 30}], ["第39集咧", {episode: 39}], ["看近三天就好", {days: 3}], ["41集在youtube的", {episode: 41, platform: youtube}]]
    partial: ["ep 40, us listeners only", "近30天 扣掉重複的"]
    new_question: ["how many finished it", "who was the guest on 42", "how many subs do we have", "42集多長", "聽眾大多幾歲", "留言幫我摘要", "廣告收入多少", "排行榜第几名"]
    action: ["publish ep 43 now", "把數字寄給贊助商"]
    ambiguous: ["what abt that older ep", "另一個平台咧", "那期呢"]

- domain: florist gift shop
  today: "2026-05-05"
  tools:
    - name: search_bouquets
      description: Lists bouquets that can be delivered on a date.
      parameters: {type: object, required: [delivery_date], properties: {flower: {enum: [carnation, rose, tulip, sunflower]}, delivery_date: {type: string, format: date}, max_price: {type: integer}, with_vase: {type: boolean}}}
      aliases: {flower: {carnation: [康乃馨], rose: [玫瑰], tulip: [鬱金香], sunflower: [向日葵]}}
  rounds:
    - question: carnations for this sunday under 2000
      tool: search_bouquets
      arguments: {flower: carnation, delivery_date: "2026-05-10", max_price: 2000}
      result: [{name: Warm Hug, price: 1280, stem_count: 12, color: pink, delivery_fee: 150, card_included: false}, {name: Dear Mom, price: 1880, stem_count: 20, color: red, delivery_fee: 0, card_included: true}]
      answer: Two can arrive on Sunday, Warm Hug at NT$1,280 and Dear Mom at NT$1,880.
  cases:
    presentation: ["as a numbered list", "chinese names pls", "word it for my sister", "bit shorter maybe", "priciest first", "可以用中文嗎 謝謝", "兩束分開寫", "標個1跟2", "再重複一次", "帮我翻译一下", "列得整齐些"]
    answered: ["what color is warm hug", "how many stems in dear mom", "which has free delivery", "does it come w a card, the red one", "warm hug total w delivery?", "粉色那束幾朵", "哪一束有附卡片", "含運差多少", "Warm Hug運費多少", "红色的是哪束", "哪束花更多"]
    small_talk: ["aww cute", "she'll love it", "媽媽一定很喜歡", "你人真好", "好看 谢谢啦"]
    refresh: ["can both still make sunday", "that was this morning, look again", "refresh the results", "現在還訂得到嗎", "店家剛上新品 再查", "再看看还有没有货"]
    changed: [["tulips?", {flower: tulip}], ["deliver sat instead", {delivery_date: "2026-05-09"}], ["roses up to 3000", {flower: rose, max_price: 3000}], ["要附花瓶的", {with_vase: true}], ["什麼花都可以", {flower: null}], ["向日葵 週五送", {flower: sunflower, delivery_date: "2026-05-08"}]]
    partial: ["any orchids", "玫瑰 要早上九點前到"]
    new_question: ["how long will they last", "got a pic of dear mom", "r they safe for cats", "花束多高", "卡片可以寫幾個字", "可以自取嗎", "照顧方法列給我", "能开发票吗"]
    action: ["ill take dear mom, order it", "粉色的加入購物車"]
    ambiguous: ["that other flower?", "去年那種呢", "送另一个地方呢"]

- domain: staff expense reimbursement
  today: "2026-12-14"
  tools:
    - name: list_expenses
      description: Lists an employee's expense reports for a month.
      parameters: {type: object, required: [employee, month], properties: {employee: {type: string, description: First name}, month: {type: string, description: YYYY-MM}, category: {enum: [taxi, meals, lodging, software]}}}
      aliases: {category: {taxi: [計程車, 打车], meals: [餐費], lodging: [住宿], software: [軟體]}}
  rounds:
    - question: Daniel 十一月的報帳
      tool: list_expenses
      arguments: {employee: Daniel, month: "2026-11"}
      result: [{item: Airport taxi, amount: 1150, status: paid, submitted_on: "2026-11-04", reviewer: Fiona, reject_reason: null}, {item: Client dinner, amount: 4620, status: rejected, submitted_on: "2026-11-13", reviewer: Fiona, reject_reason: no receipt}, {item: Hotel, amount: 6400, status: in_review, submitted_on: "2026-11-27", reviewer: Hugo, reject_reason: null}]
      answer: 三筆：計程車 1,150 已付款、客戶晚餐 4,620 被退回、飯店 6,400 審核中。
  cases:
    presentation: ["group by status", "translate it for daniel", "spreadsheet format pls", "soften the tone", "leave out the amounts", "依狀態分類", "轉成CSV", "不用查 翻英文就好", "金額靠右對齊", "按条目列出来", "措辞温和一点"]
    answered: ["why was dinner rejected", "whos reviewing the hotel", "total of all 3?", "when did he submit the taxi", "how much is not paid out", "晚餐為什麼被退", "最大筆是哪個", "Fiona審了幾筆", "飯店是哪天送的", "已经付了多少", "是谁驳回的"]
    small_talk: ["ah makes sense", "cool ill let him know", "原來如此", "報帳好麻煩", "懂了懂了"]
    refresh: ["hotel approved yet?", "he resubmitted, check again", "get the current status", "Hugo簽了沒", "他補收據了 再看", "麻烦更新下状态"]
    changed: [["december?", {month: "2026-12"}], ["do Priya next", {employee: Priya}], ["his oct meals", {month: "2026-10", category: meals}], ["Sophie的呢", {employee: Sophie}], ["九月的計程車", {month: "2026-09", category: taxi}], ["Mark這個月的", {employee: Mark, month: "2026-12"}]]
    partial: ["oct, company card only", "十月的機票類"]
    new_question: ["whats the meal limit", "who was at the dinner", "which hotel was it", "計程車是哪天撥款的", "收據不見怎麼辦", "部門預算剩多少", "報帳規則翻成英文", "年底几号截止"]
    action: ["approve the hotel", "提醒他補收據"]
    ambiguous: ["and the new guy's thing?", "她的那笔呢"]

- domain: karaoke booking
  today: "2026-10-29"
  tools:
    - name: quote_karaoke_room
      description: Quotes a karaoke room and says how many are free.
      parameters: {type: object, required: [date, people], properties: {date: {type: string, format: date}, people: {type: integer}, start_time: {type: string, description: "HH:MM"}, hours: {type: integer}}}
    - name: search_faq
      description: Searches the house rules.
      parameters: {type: object, required: [query], properties: {query: {type: string}}}
  rounds:
    - question: can we bring our own drinks
      tool: search_faq
      arguments: {query: outside drinks}
      result: "Soft drinks may be brought in free. Alcohol has a corkage fee of NT$500 per room."
      answer: Soft drinks are free to bring, and alcohol costs NT$500 per room.
    - question: 明天晚上八點 8個人唱3小時
      tool: quote_karaoke_room
      arguments: {date: "2026-10-30", people: 8, start_time: "20:00", hours: 3}
      result: {room_size: medium, max_people: 10, room_fee: 3600, service_charge: 360, total: 3960, rooms_available: 2, private_restroom: true}
      answer: 中包廂三小時含服務費共 3,960 元，還有 2 間。
  cases:
    presentation: ["eng for the team pls", "make it sound fun", "write it as an invite", "just gimme the gist", "sry say it once more", "寫成揪團訊息", "加點表情符號", "濃縮成十個字", "用簡單的英文講", "说得有趣点", "再短一点点"]
    answered: ["how much per person", "whats the max it fits", "does it have its own bathroom", "how much is the service charge", "total w corkage?", "一個人分多少", "包廂費本身多少", "包廂裡有廁所嗎", "服務費是幾趴", "这间最多坐几人", "平均每小时多少"]
    small_talk: ["gonna be lit", "tgif almost", "thx ur awesome", "我要唱到燒聲", "好耶 多謝啦", "哈哈 期待"]
    refresh: ["still 2 rooms left?", "took us a while, check again", "latest availability pls", "包廂還有嗎 再問一次", "剛剛的應該過期了", "再确认下还剩几间"]
    changed: [["12 ppl now", {people: 12}], ["make it 4 hrs", {hours: 4}], ["sat at 7pm?", {date: "2026-10-31", start_time: "19:00"}], ["晚一小時開始", {start_time: "21:00"}], ["下週五呢", {date: "2026-11-06"}], ["剩五個人 唱兩小時", {people: 5, hours: 2}]]
    partial: ["sat, a room w a stage", "十個人 要一樓的包廂"]
    new_question: ["do they have english songs", "any bday deals", "餐點怎麼算", "包廂幾坪", "遲到會保留多久", "酒單列給我看", "最近的地铁站是哪个"]
    action: ["lock it in for us", "幫我訂一間"]
    ambiguous: ["what abt the other night", "照上次那樣呢", "改成那个点呢"]
