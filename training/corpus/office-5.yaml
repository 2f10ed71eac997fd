- domain: convenience chain best sellers
  today: "2026-07-23"
  tools:
    - name: top_products
      description: Ranks the products of a category in a store.
      parameters: {type: object, required: [store_no, category, month], properties: {store_no: {type: string}, category: {enum: [drinks, fresh_food, snacks, household]}, month: {type: string, description: YYYY-MM}, rank_by: {enum: [qty, revenue, margin]}, n: {type: integer}}}
      aliases: {category: {drinks: [飲料], fresh_food: [鮮食], snacks: [零食], household: [日用品]}, rank_by: {qty: [銷量], revenue: [銷售額], margin: [毛利]}}
  rounds:
    - question: S027 本月飲料銷量前四
      tool: top_products
      arguments: {store_no: "S027", category: drinks, month: "2026-07", rank_by: qty, n: 4}
      result: [{ITEM_NM: 無糖綠茶, QTY: 1932, AMT: 48300, PB_FLAG: false}, {ITEM_NM: 礦泉水, QTY: 1710, AMT: 30780, PB_FLAG: true}, {ITEM_NM: 運動飲料, QTY: 1204, AMT: 34916, PB_FLAG: false}, {ITEM_NM: 燕麥拿鐵, QTY: 655, AMT: 36025, PB_FLAG: true}]
      answer: 依序是無糖綠茶（1,932 瓶）、礦泉水、運動飲料、燕麥拿鐵。
  cases:
    presentation: ["前面加名次", "倒過來列", "用頓號串成一行就好", "寫成門市公佈欄的口氣", "重新打一次 不要括號"]
    answered: ["水賣幾瓶", "拿鐵一瓶平均多少錢", "這四支合計賣多少錢", "哪幾支是 PB", "一二名差幾瓶", "運動飲料有破千嗎", "喔喔 綠茶的金額呢", "這四個裡面單價最低的"]
    small_talk: ["夏天果然都喝茶", "好der", "謝謝 我先去補貨"]
    refresh: ["POS 剛日結完 排名有洗牌嗎", "中午有人整箱掃貨 再跑一下", "同條件更新到現在", "昨晚斷線的交易上傳了 數量要重抓"]
    changed: [["鮮食呢", {category: fresh_food}], ["S031", {store_no: "S031"}], ["改用毛利排", {rank_by: margin}], ["我要 top 20", {n: 20}], ["上月零食", {month: "2026-06", category: snacks}], ["去年七月也是這幾支嗎", {month: "2025-07"}], ["S102 日用品前三 表格", {store_no: "S102", category: household, n: 3}], ["全部飲料照銷售額取前十", {rank_by: revenue, n: 10}]]
    partial: ["菸酒類的", "鮮食 只看大夜時段", "促銷品拿掉再排"]
    other_tool: ["PB 是指什麼"]
    new_question: ["綠茶店裡還有幾箱", "拿鐵報廢幾瓶", "礦泉水進價多少", "綠茶有多少是第二件六折賣掉的", "買拿鐵的都搭什麼", "運動飲料哪家供貨", "OK 那這家店長是誰", "下檔 DM 品項也串成一行", "冰箱溫度有異常嗎"]
    action: ["綠茶追加 30 箱", "拿鐵改特價 49", "排行印出來"]
    ambiguous: ["對面那家店呢", "那一類的咧"]

- domain: supplier quotation comparison
  today: "2026-04-28"
  tools:
    - name: compare_quotes
      description: Lists supplier quotes for an item and a quantity.
      parameters: {type: object, required: [item, quantity], properties: {item: {type: string, description: Name of the item}, quantity: {type: integer}, max_lead_days: {type: integer}, approved_vendors_only: {type: boolean}, deliver_to: {enum: [桃園廠, 台南廠, 台北總部]}}}
    - name: create_requisition
      description: Creates a purchase requisition.
      parameters: {type: object, required: [vendor, item, quantity, cost_center], properties: {vendor: {type: string}, item: {type: string}, quantity: {type: integer}, cost_center: {type: string}}}
  rounds:
    - question: 人體工學椅 60 張送台北總部，請比價
      tool: compare_quotes
      arguments: {item: 人體工學椅, quantity: 60, approved_vendors_only: true, deliver_to: 台北總部}
      result: {quotes: [{vendor: 永昇家具, unit_price: 5200, freight: 0, lead_days: 21, warranty_years: 3, valid_until: "2026-05-15"}, {vendor: 大方辦公, unit_price: 4850, freight: 9000, lead_days: 35, warranty_years: 2, valid_until: "2026-05-05"}, {vendor: ErgoOne, unit_price: 6100, freight: 0, lead_days: 7, warranty_years: 5, valid_until: "2026-05-31", cert: BIFMA}]}
      answer: 三家報價中，大方辦公含運 30 萬元最低。若要開立請購單，請問掛哪個成本中心？
  cases:
    reply: ["CC-4100", "掛總務部", "行政處的，開好後單號給我", "還不用開，我只是先比價", "一半研發一半業務", "成本中心我得問一下會計"]
    presentation: ["請製成比價表", "金額請以阿拉伯數字完整列出", "結論改寫為簽呈說明段", "麻煩翻成簡體給上海同事"]
    answered: ["哪家交貨最快", "永昇總價多少", "大方保固幾年", "最貴與最便宜總價差多少", "哪幾家免運", "大方的報價何時失效", "運費攤進去後大方每張多少"]
    refresh: ["永昇說已重新報價，請再調一次", "這些價格目前仍是系統上最新的嗎", "第四家剛上傳報價單了，有看到嗎"]
    changed: [["數量改 100 張再比", {quantity: 100}], ["非合格供應商也納入", {approved_vendors_only: false}], ["若送台南廠", {deliver_to: 台南廠}], ["升降桌的報價呢", {item: 升降桌}], ["80 張，兩週內要能交", {quantity: 80, max_lead_days: 14}], ["數量減半的價格", {quantity: 30}], ["改比白板 12 面送桃園，一樣列總價", {item: 白板, quantity: 12, deliver_to: 桃園廠}]]
    partial: ["送高雄辦事處的話", "100 張，限台灣製", "改成租賃方案來比"]
    other_tool: ["BIFMA 是何種認證"]
    new_question: ["大方過去準時交貨率如何", "報價含組裝嗎", "有哪些顏色", "永昇的付款條件", "前次採購單價是多少", "請將三家的規格尺寸製表", "總務今年預算餘額"]
    action: ["請向永昇議價到 4900", "跟 ErgoOne 要一張樣品", "比價結果呈給經理簽核"]
    ambiguous: ["免運那家保固多久", "另一個品項也比一下"]

- domain: payroll overtime review
  today: "2026-02-10"
  tools: []
  rounds:
    - question: 倉儲課一月加班超過 40 小時的
      tool: overtime_report
      arguments: {unit: 倉儲課, period: "202601", min_hours: 40}
      result: "姓名,平日時數,休息日時數,合計,加班費,轉補休時數\n吳建宏,32,20,52,15860,0\n鄭淑芬,38,6,44,10120,8\n潘俊傑,25,16,41,11975,0"
      answer: 三位：吳建宏 52 小時、鄭淑芬 44 小時、潘俊傑 41 小時。
  cases:
    presentation: ["名字中間改成○", "用 tab 分隔 我貼 Excel", "少的排上面", "小時寫 hr", "換個不像在責備人的講法"]
    answered: ["吳建宏加班費多少", "誰有換補休", "三人加班費加總", "裡面超過 46 小時的有誰", "潘的休息日時數", "平日加最兇的是哪位", "是喔 那三個人平均幾小時", "鄭淑芬平日跟休息日各多少"]
    small_talk: ["年前真的操", "了改", "謝 剩下我處理"]
    refresh: ["課長剛補簽完加班單 名單會變吧", "打卡異常修掉了 重算", "吳說他時數不對已經申請更正 現在系統是多少", "發薪前最後再撈一次"]
    changed: [["生管課", {unit: 生管課}], ["十二月的", {period: "202512"}], ["門檻降到 30", {min_hours: 30}], ["這個月目前有誰超過", {period: "202602"}], ["不設時數 全課都列", {min_hours: null}], ["製造一課 46 小時以上", {unit: 製造一課, min_hours: 46}], ["去年一月 名字一樣遮起來", {period: "202501"}], ["我要的是運輸課不是倉儲", {unit: 運輸課}]]
    partial: ["生管課 只看派遣的", "十二月 主管職排除", "只算 1/19 那一週"]
    other_tool: ["休息日加班費率法規怎麼規定"]
    new_question: ["吳建宏底薪多少", "他們加班事由填什麼", "鄭淑芬累計補休餘額", "潘俊傑單日最晚幾點下班", "倉儲課總共幾個人", "誰核准的", "好 遲到名單也用 tab 分隔給我", "加班費扣完稅實拿多少", "年終哪天發"]
    action: ["發警示給倉儲課長", "吳建宏的 6 小時改轉補休", "這三筆拋轉薪資系統"]
    ambiguous: ["他的加班費呢", "另外那課也查"]

- domain: cloud cost management
  today: "2026-05-07"
  tools:
    - name: get_cloud_bill
      description: Cloud spending of a project in a billing month, by service.
      parameters: {type: object, required: [project, billing_month], properties: {project: {type: string}, billing_month: {type: string, description: YYYY-MM}, env: {enum: [prod, staging, dev]}, region: {enum: [cn-hangzhou, cn-beijing, ap-singapore]}, after_discount: {type: boolean}}}
      aliases: {env: {prod: [生产, 线上], staging: [预发], dev: [开发]}, region: {cn-hangzhou: [杭州], cn-beijing: [北京], ap-singapore: [新加坡]}}
  rounds:
    - question: search 项目三月生产环境花了多少
      tool: get_cloud_bill
      arguments: {project: search, billing_month: "2026-03", env: prod, after_discount: true}
      result: {totalCny: 182340.16, byService: {ECS: 98200, RDS: 41300.16, OSS: 12840, CDN: 30000}}
      answer: 三月折后约 18.2 万元。
    - question: 四月呢
      tool: get_cloud_bill
      arguments: {project: search, billing_month: "2026-04", env: prod, after_discount: true}
      result: {totalCny: 231905.7, byService: {ECS: 101500, RDS: 41905.7, OSS: 11500, CDN: 77000}}
      answer: 四月折后约 23.2 万元。
  cases:
    presentation: ["精确到分", "用 k 做单位", "两个月的总额写成周报里的一条", "来个 yaml 格式的", "现在用财务听得懂的话复述下"]
    answered: ["环比涨了百分之多少", "主要涨在哪一项", "有降的服务吗", "四月 CDN 多少", "俩月一共烧了多少", "三月 ECS 占比", "懂了 RDS 基本没变是吧", "四月不算 CDN 是多少"]
    small_talk: ["肉疼", "得 又要被 CTO 念了", "收到 thx 哈"]
    refresh: ["四月账单今天才正式出账 重新取下", "云厂商说退款已经冲进去了 看看少了没", "标签刚补打完 四月的数还对吗", "别走缓存 再请求一遍"]
    changed: [["这个月到现在呢", {billing_month: "2026-05"}], ["预发环境的", {env: staging}], ["recommend 项目", {project: recommend}], ["折前原价是多少", {after_discount: false}], ["所有环境合一起", {env: null}], ["只看新加坡", {region: ap-singapore}], ["还是三月 换成开发环境", {billing_month: "2026-03", env: dev}], ["pay 项目二月北京区 列表给我", {project: pay, billing_month: "2026-02", region: cn-beijing}]]
    partial: ["法兰克福区的", "开发环境 只要按量付费的", "四月最后一周的"]
    other_tool: ["OSS 是干嘛的服务"]
    new_question: ["CDN 跑了多少 T 流量", "ECS 一共几台", "哪个域名最费钱", "预算是多少来着", "闲置的 ECS 花了多少", "账户余额还够吗", "好 实例清单也来个 yaml", "这项目负责人是谁", "合同啥时候到期"]
    action: ["CDN 设个五万的告警", "申请开四月的发票", "买个 100T 流量包"]
    ambiguous: ["他们组那个项目呢", "那一项为啥这样"]

- domain: B2B customer support escalation
  today: "2026-12-15"
  tools:
    - name: get_case
      description: Fetches a customer support case.
      parameters: {type: object, required: [case_id], properties: {case_id: {type: string}, include_internal_notes: {type: boolean}, last_n_messages: {type: integer}}}
    - name: issue_credit
      description: Issues a service credit to a customer.
      parameters: {type: object, required: [case_id, amount], properties: {case_id: {type: string}, amount: {type: number}}}
  rounds:
    - question: What's going on with CS-88214?
      tool: get_case
      arguments: {case_id: "CS-88214", last_n_messages: 2}
      result: {customer: {name: Fennel Payroll, tier: Platinum}, subject: Exports time out, status: waiting_on_engineering, owner: Noor, opened: "2026-12-08", reopen_count: 2, eligible_credit_usd: 450, messages: [{from: customer, date: "2026-12-14", text: We need this before our Friday pay run.}, {from: Noor, date: "2026-12-14", text: A hotfix is in review.}]}
      answer: Fennel Payroll's exports are timing out and the case is with engineering. They qualify for a $450 service credit. Shall I issue it?
  cases:
    reply: ["yep do it", "not until it's fixed", "Please do, and will they get an email about it?", "nah", "fine by me, thanks a lot", "hold off, I need sign-off first"]
    presentation: ["reword that so it's safe to show the customer", "headline only", "run that by me once more", "could you put it in SBAR format"]
    answered: ["whose case is it on our side", "how many days has it been open", "what did the customer say last", "has it been reopened before", "are they Platinum", "hang on, what's their deadline", "what was Noor's latest message, and when"]
    refresh: ["Noor says she just updated it", "any movement since you looked?", "fetch it again, I think they wrote back", "still stuck with eng or has that changed by now"]
    changed: [["and CS-88190", {case_id: "CS-88190"}], ["show the internal notes as well", {include_internal_notes: true}], ["go back ten messages", {last_n_messages: 10}], ["typo, 88241", {case_id: "CS-88241"}], ["CS-87655 with private notes, keep it brief", {case_id: "CS-87655", include_internal_notes: true}], ["I want the last 5, not 2", {last_n_messages: 5}]]
    partial: ["last ten messages but only ones with attachments", "CS-88190 as it stood last Thursday"]
    other_tool: ["what does that tier entitle them to"]
    new_question: ["which engineer has the hotfix", "how much credit have we given them this year", "why was it reopened the first time", "anyone else hitting this bug", "when do they renew", "headline their last NPS survey for me", "what version are they on"]
    action: ["bump it to sev 1", "add me as a watcher", "set up a call with them tomorrow"]
    ambiguous: ["and the related one?", "what did he say"]

- domain: SQL over a universities database
  today: "2026-06-25"
  tools: []
  rounds:
    - question: 江苏建校最早的大学是哪所
      tool: query_database
      arguments: {q: "SELECT 校名, 建校年份 FROM 高校 WHERE 省份='江苏' ORDER BY 建校年份 LIMIT 1"}
      result: [{校名: 苏州大学, 建校年份: 1900}]
      answer: 库里最早的是苏州大学。
  cases:
    new_question: ["它有多少学生", "浙江的", "前五所", "是211吗", "全省总共几所", "其次是哪所", "占地多大", "限定理工类", "改按录取分数线排", "校训是啥", "我孩子想学医", "百年以上的都列一下", "只要校名和所在城市，全省的", "民办里面最早的", "全国范围看呢", "南京大学不是更老吗", "院士人数最多的三所", "每个市各几所", "有哪些专业", "学费从便宜到贵", "比它晚十年以内的", "校长叫什么", "男女比例咋样", "师范类的应该也挺早", "谢了，顺带看下就业率", "排除苏州的", "硕士点超过三十个的", "各省最老的分别是哪所", "这学校排名多少", "建国以后成立的有多少", "平均建校多少年了", "它的新校区是哪年建的", "有两个以上校区的", "师生比最好的那所"]
    presentation: ["校名给个英文的", "就四个字回我 别加别的"]
    answered: ["哪一年建的", "到今年多少周年了"]
    small_talk: ["哦豁 没想到", "明白啦 回头聊"]
    refresh: ["年份字段刚订正过 结果还是它吗"]
    ambiguous: ["旁边那所呢"]
