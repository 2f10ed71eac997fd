- domain: library database
  today: "2026-03-03"
  tools: []
  rounds:
    - {"question": "馆里有哪些科幻小说？", "tool": "run_sql", "arguments": {"statement": "select title from books where genre=\"科幻\""}, "result": {"row_count": 12}, "answer": "共找到 12 条记录。"}
  cases:
    new_question: ["其中哪本借的人最多？", "它们的作者分别是谁？", "按出版年份排序。", "列出它们的详细信息。", "一共被借了多少次？", "那推理小说呢？", "只显示书名和页数。", "有多少本是去年进的？", "最厚的那个呢？", "他还写过什么？", "把没还的列出来。", "这样的读者一共有多少个？", "哇，这么多，都放在几楼啊？", "它的编号是什么？", "按字母顺序列出来。", "其他类型的呢？"]

- domain: league database
  today: "2026-03-03"
  tools: []
  rounds:
    - {"question": "列出所有球队的名字。", "tool": "run_sql", "arguments": {"statement": "select name from teams"}, "result": {"row_count": 12}, "answer": "共找到 12 条记录。"}
  cases:
    new_question: ["再加上它们的主场。", "哪个成立得最早？", "按积分从高到低排。", "每个球队有多少球员？", "给出前三名。", "它们都在哪些城市？", "那教练呢？", "其中有几个拿过冠军？", "请显示全部信息。", "总共进了多少球？", "真厉害，他多大了？", "把名字倒序排列，并给出人数。", "没有赞助商的有哪些？", "分别是什么时候？", "统计一下各个国家的数量。"]

- domain: orchard database
  today: "2026-03-03"
  tools: []
  rounds:
    - {"question": "哪些果园种了苹果？", "tool": "run_sql", "arguments": {"statement": "select name from orchards where crop=\"苹果\""}, "result": {"row_count": 12}, "answer": "共找到 12 条记录。"}
  cases:
    new_question: ["它们的面积是多少？", "产量最高的是哪一个？", "种梨的呢？", "好的，那价格怎么样？", "列出它的具体情况。", "这些果园的主人叫什么？", "一共有多少个这样的品种？", "告诉我它们的名称即可。", "不错，能网购吗？", "超过一百亩的有几个？", "按省份分组。", "两者都种的有哪些？", "我想知道它在哪。"]

- domain: 洗衣店取件
  today: "2026-11-03"
  tools: []
  rounds:
    - {"question": "幫我查洗衣單 L-20931", "tool": "get_laundry", "arguments": {"order_no": "L-20931"}, "result": {"status": "ready", "item": "羊毛外套", "amount": 450, "pickup_deadline": "2026-11-20", "store": "民生店", "store_phone": "02-2500-1188", "paid": false}, "answer": "外套已經洗好，可以取件了，共 450 元。"}
  cases:
    answered: ["多少錢啊", "要付多少", "最晚哪天要去拿", "哪一家分店", "店裡電話多少", "付過錢了嗎", "金額再跟我說一次", "是什麼品項", "期限到幾號", "电话是多少来着", "欸 那門市是哪間", "how much do i owe", "which store was it", "電話跟金額給我", "好 那截止日呢"]
    changed: [["L-20877 呢", {"order_no": "L-20877"}], ["還有一張 L-21002 也幫我看", {"order_no": "L-21002"}], ["打錯了啦 是L-20913", {"order_no": "L-20913"}], ["我老婆那張 L-20455 好了沒", {"order_no": "L-20455"}], ["whats up with l-20460", {"order_no": "L-20460"}], ["L-20118 到哪了 簡單講就好", {"order_no": "L-20118"}]]
    partial: ["L-20877 的發票", "L-21002 的照片", "L-20455 是誰收件的"]
    new_question: ["店幾點關門", "地址在哪", "洗羽絨衣多少錢", "那棉被呢", "松江店電話多少", "加急要多少錢", "外套洗了幾次", "上次那件多少錢", "會員價多少", "逾期保管費多少", "謝謝 那皮鞋咧", "價目表幫我條列", "地毯的整理一下給我", "店長電話幾號"]
    presentation: ["講短一點啦", "幫我寫成訊息 我要傳給我哥", "翻成印尼文給看護看", "字太多了", "用條列的", "可以再說一遍嗎", "弄成可以貼記事本的格式", "语气轻松点", "重點就好", "换成简体"]
    small_talk: ["好喔 感恩啦", "喔喔 好 那我晚點去", "太好了 3Q", "行吧 就这样", "OK 沒事了 XD", "唉 好貴 算了"]
    refresh: ["我剛付款了 有顯示嗎", "狀態有變嗎", "確定還在店裡嗎 再瞄一下", "店員說系統剛改好"]
    ambiguous: ["另外那張呢", "那之前那一件咧"]
    action: ["幫我改成宅配", "直接幫我刷卡"]

- domain: 露營車租賃
  today: "2026-07-06"
  tools:
    - {"name": "search_campers", "description": "Searches campers for rent.", "parameters": {"type": "object", "required": ["city"], "properties": {"city": {"enum": ["Taipei", "Yilan", "Taitung"]}, "pickup_date": {"type": "string", "format": "date"}, "people": {"type": "integer"}, "max_price": {"type": "integer"}, "pets": {"type": "boolean"}}}, "aliases": {"city": {"Taipei": ["台北"], "Yilan": ["宜蘭"], "Taitung": ["台東"]}}}
  rounds:
    - {"question": "7/18 宜蘭有什麼露營車", "tool": "search_campers", "arguments": {"city": "Yilan", "pickup_date": "2026-07-18"}, "result": [{"name": "海風號", "price": 3800, "capacity": 4, "rating": 4.6, "address": "礁溪路五段 12 號", "wifi": true}, {"name": "山嵐號", "price": 4500, "capacity": 6, "rating": 4.8, "address": "礁溪路五段 12 號", "wifi": true}, {"name": "小蝸牛", "price": 2600, "capacity": 2, "rating": 4.2, "address": "礁溪路五段 12 號", "wifi": true}], "answer": "有三台：海風號 3,800、山嵐號 4,500、小蝸牛 2,600。"}
  cases:
    answered: ["哪台最便宜", "山嵐評價幾分", "海風在哪裡取", "小蝸牛有網路嗎", "還有別台嗎", "評分最高的多少錢", "海風跟山嵐差多少錢", "有沒有其他選擇", "哪个评分最低呀", "小蝸牛地址給我", "cheapest one?", "第二台多少錢"]
    presentation: ["依評分排一下", "從便宜排到貴", "做成比較表", "整理成我可以丟家族群組的版本", "幫我寫成FB貼文", "只留名字跟價格"]
    changed: [["我同事說台東比較好玩 查查看", {"city": "Taitung"}], ["我們總共 5 個人喔", {"people": 5}], ["三千以內的有嗎", {"max_price": 3000}], ["要可以帶寵物的", {"pets": true}], ["台北 7/25 有沒有車", {"city": "Taipei", "pickup_date": "2026-07-25"}], ["算了 改台北好了 麻煩你", {"city": "Taipei"}], ["晚一天的話咧", {"pickup_date": "2026-07-19"}], ["台東那邊情況如何", {"city": "Taitung"}], ["taitung for 4 ppl then", {"city": "Taitung", "people": 4}], ["不好意思搞錯 是 7/19 才對", {"pickup_date": "2026-07-19"}]]
    partial: ["台東 有廁所的", "台北 自排的", "台東四星以上", "台北 要有停車位", "7/25 晚上取車", "台東 不能吸菸的", "taipei with a shower", "taitung but wheelchair accessible", "台北 含保險", "7/25 兩天一夜", "台東 靠車站", "taipei, mornings only", "台北 附早餐那種", "taitung, 5 star"]
    new_question: ["那嘉義勒", "海風號油耗多少", "山嵐押金多少", "大白鯊多少錢", "假日價格多少", "嘉義的也排個表", "海風的網路費多少", "小蝸牛租過幾次", "取消要扣多少", "whats the deposit on the cheapest", "put the chiayi ones in bullets", "山嵐有冰箱嗎"]
    action: ["就海風號 幫我下訂", "訂最便宜那台"]
    ambiguous: []

- domain: backup jobs
  today: "2026-12-01"
  tools: []
  rounds:
    - {"question": "did backup 7712 finish", "tool": "get_backup", "arguments": {"cluster": "eu-main", "job_id": 7712}, "result": {"status": "failed", "failed_step": "upload", "duration_seconds": 540, "size_gb": 82, "owner": "noor", "started_at": "2026-12-01T02:00:00Z"}, "answer": "No, it failed at the upload step after 9 minutes."}
  cases:
    answered: ["how big was it", "when did it start", "how long did it run for", "size and owner pls", "是哪個step掛的", "跑了多久", "whats the status again", "remind me who the owner is"]
    changed: [["7713?", {"job_id": 7713}], ["wat abt 7698", {"job_id": 7698}], ["did 7720 finish", {"job_id": 7720}], ["7701 那個成功了沒", {"job_id": 7701}], ["short version for job 7705", {"job_id": 7705}], ["ok n 7730, any better", {"job_id": 7730}]]
    partial: ["7713 on the staging cluster", "7698 with its logs", "7720 retry history"]
    new_question: ["how long did the compress step take", "how big was the previous backup", "who owns the bucket", "why tho", "ok ty, is the replica healthy", "when did the restore start", "how long does it usually take", "how big is the disk", "list the errors"]
    refresh: ["kicked it again, any better", "done yet", "fixed the creds, how about now", "still red?", "我剛修好了 過了嗎", "should be through by this point, look"]
    action: ["rerun the job", "page noor", "kill it"]
    presentation: ["as yaml", "write that as an incident note", "one liner for standup", "explain it like im five", "in minutes not seconds"]
    small_talk: ["meh ok ty", "welp. thanks", "ah crap, figures"]
    ambiguous: ["same for that other one"]

- domain: 診所看診進度
  today: "2026-03-18"
  tools:
    - {"name": "get_queue", "description": "Gets the queue of a clinic room.", "parameters": {"type": "object", "required": ["department"], "properties": {"department": {"enum": ["ENT", "Eye", "Skin"]}, "session": {"enum": ["am", "pm"]}, "date": {"type": "string", "format": "date"}}}, "aliases": {"department": {"ENT": ["耳鼻喉科"], "Eye": ["眼科"], "Skin": ["皮膚科"]}, "session": {"am": ["早診"], "pm": ["午診"]}}}
  rounds:
    - {"question": "眼科早診看到幾號", "tool": "get_queue", "arguments": {"department": "Eye", "session": "am", "date": "2026-03-18"}, "result": {"current_number": 23, "waiting_count": 14, "doctor": "林醫師", "room": "305", "avg_minutes": 6, "top_complaint": "乾眼症"}, "answer": "看到 23 號，還有 14 人在等。"}
  cases:
    answered: ["醫生是誰", "在哪個診間", "幾個人在等", "平均一個人多久", "是哪位醫師啊", "which room is it", "誰看診", "诊间是几号"]
    changed: [["皮膚科咧", {"department": "Skin"}], ["午診的也看一下", {"session": "pm"}], ["耳鼻喉科人多不多", {"department": "ENT"}], ["不用分診次 全天的", {"session": null}], ["我媽要看皮膚科 那邊怎樣", {"department": "Skin"}], ["明天的狀況呢", {"date": "2026-03-19"}]]
    partial: ["皮膚科 王醫師的", "午診 初診的", "耳鼻喉科二診", "眼科以外的"]
    new_question: ["那牙科呢", "骨科幾個人在等", "掛號費多少", "林醫師下週哪天有診", "藥局在哪", "牙科的也列出來", "乾眼症有幾個人", "那小兒科勒", "二樓幾個人在等"]
    other_tool: ["乾眼症是什麼意思", "這個病是指什麼", "那它是啥"]
    refresh: ["到幾號了", "輪到我了沒", "過十分鐘了 有動嗎"]
    presentation: ["講台語啦", "長輩看得懂的說法", "你剛說幾號", "給我精確的數字"]
    small_talk: ["好 我慢慢等", "謝謝喔 辛苦了"]
    ambiguous: ["另外那科呢"]
