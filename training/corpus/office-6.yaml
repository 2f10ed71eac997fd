- domain: accounts payable invoices
  today: "2026-09-03"
  tools:
    - name: search_ap_invoices
      description: 查詢供應商的應付發票。
      parameters: {type: object, required: [vendor], properties: {vendor: {type: string, description: 供應商名稱}, pay_status: {enum: [unpaid, paid, on_hold]}, due_from: {type: string, format: date}, due_to: {type: string, format: date}, min_amount: {type: number}}}
      aliases: {pay_status: {unpaid: [未付], paid: [已付], on_hold: [止付, 暫扣]}}
  rounds:
    - question: 聯泰紙業這個月到期還沒付的
      tool: search_ap_invoices
      arguments: {vendor: 聯泰紙業, pay_status: unpaid, due_from: "2026-09-01", due_to: "2026-09-30"}
      result: {count: 3, data: [{inv_no: "DK40218865", net: 240000, tax: 12000, due: "2026-09-10", three_way_match: passed}, {inv_no: "DK40219102", net: 86000, tax: 4300, due: "2026-09-25", three_way_match: qty_mismatch}, {inv_no: "DK40219377", net: 15200, tax: 760, due: "2026-09-25", three_way_match: passed}]}
      answer: 共三張，含稅合計 358,260 元，最近一張 9/10 到期。
  cases:
    presentation: ["日期改民國年", "合計寫國字大寫", "請整理為逐張明細的樣式", "以萬為單位 取一位小數", "同樣內容 語氣客氣些 要回廠商"]
    answered: ["未稅合計多少", "稅額總共？", "哪張比對沒過", "10 號那張發票號碼", "25 號要準備多少錢", "最小那張含稅多少", "嗯，最近那張還有幾天到期", "另外兩張是同一天到期嗎"]
    small_talk: ["好 跟我手上的一致", "月初真的忙翻", "謝謝妳 午安"]
    refresh: ["出納剛放行一筆 未付還剩哪些", "倉庫補驗收了 比對過了沒", "我才 key 完一張新的 再查", "請刷新清單"]
    changed: [["下個月到期的", {due_from: "2026-10-01", due_to: "2026-10-31"}], ["已經付掉的呢", {pay_status: paid}], ["換查正豐油墨", {vendor: 正豐油墨}], ["到期日不限", {due_from: null, due_to: null}], ["八月已付 十萬以上", {pay_status: paid, due_from: "2026-08-01", due_to: "2026-08-31", min_amount: 100000}], ["有沒有被止付的", {pay_status: on_hold}], ["大昌物流 下週到期 逐張列", {vendor: 大昌物流, due_from: "2026-09-07", due_to: "2026-09-13"}], ["迄日延到年底", {due_to: "2026-12-31"}]]
    partial: ["已付的 用支票付的那些", "正豐油墨 外幣計價的", "作廢的發票呢"]
    other_tool: ["three way match 是在比哪三樣"]
    new_question: ["數量是差了多少", "24 萬那張買什麼", "聯泰匯款帳號", "這幾張的開立日期", "提早付有折扣嗎", "他們統編幾號", "感謝 再來看銀行餘額夠不夠", "折讓單也改民國年列給我", "營業稅這期何時申報"]
    action: ["比對過的兩張排進下週付款", "有差異那張先止付", "寄對帳單給聯泰"]
    ambiguous: ["25 號那張多少錢", "另一家紙廠呢"]

- domain: newsletter and website analytics
  today: "2026-03-05"
  tools:
    - name: funnel_report
      description: Sign-up funnel of a landing page.
      parameters: {type: object, required: [page, days], properties: {page: {type: string, description: URL path}, days: {type: integer, description: Number of days back from today}, traffic: {enum: [organic, paid, email, social]}, country: {type: string, description: ISO two-letter code}, new_users_only: {type: boolean}}}
      aliases: {traffic: {organic: [自然搜尋, SEO], paid: [付費, 廣告], email: [EDM, 電子報], social: [社群]}}
  rounds:
    - question: /webinar 近 14 天 EDM 來的 funnel
      tool: funnel_report
      arguments: {page: /webinar, days: 14, traffic: email}
      result: {steps: [[page_view, 8240], [form_start, 1650], [form_submit, 612], [MQL, 148]], bounce_rate: 0.463, median_time_on_page_s: 52}
      answer: 8,240 次瀏覽帶來 612 筆報名，轉換率約 7.4%。
  cases:
    presentation: ["用箭頭串起來", "幫我下一個 slide 標題", "改說每一百人有幾個報名", "少用術語 再解釋一次", "轉換率多給兩位小數"]
    answered: ["跳出率？", "開始填卻沒送出的有多少", "哪一步掉最多人", "MQL 幾個", "報名到 MQL 的比例", "停留時間中位數多久", "cool 有兩成的人點開表單嗎", "要湊到一千筆報名還差多少"]
    small_talk: ["比預期好欸", "辛苦啦 小幫手", "nice 我拿去邀功"]
    refresh: ["第二波信剛發出去 數字動了沒", "GA 資料應該跑完了 re-run", "我剛自己測填一筆 有記到嗎", "給我熱騰騰的版本 重撈"]
    changed: [["社群來的呢", {traffic: social}], ["縮到三天", {days: 3}], ["/pricing 那頁", {page: /pricing}], ["不限來源", {traffic: null}], ["日本的新訪客", {country: JP, new_users_only: true}], ["SEO 近四週", {traffic: organic, days: 28}], ["只要台灣 一樣用箭頭", {country: TW}], ["EDM 不對 我是要看廣告的", {traffic: paid}]]
    partial: ["iOS 使用者的", "30 天 濾掉公司內部 IP", "聯盟行銷導進來的呢"]
    other_tool: ["MQL 的認定條件是什麼"]
    new_question: ["開信率多少", "大家卡在表單哪一欄", "報名的都是什麼職稱", "實際出席幾人", "有報名的人停留多久", "頁面載入幾秒", "謝囉 那退訂幾個", "A/B test 結果也下個標題", "講者確定了嗎"]
    action: ["MQL 名單派給業務", "沒填完的補寄提醒信", "釘到我的 dashboard"]
    ambiguous: ["另一頁勒", "那個比率呢"]

- domain: release pipeline
  today: "2026-10-29"
  tools:
    - name: list_builds
      description: Lists the latest CI builds of a service.
      parameters: {type: object, required: [service], properties: {service: {type: string}, branch: {type: string}, outcome: {enum: [passed, failed, running]}, author: {type: string}, count: {type: integer}}}
      aliases: {outcome: {passed: [成功, 綠燈], failed: [失敗, 紅燈], running: [執行中]}}
    - name: deploy_build
      description: Deploys a build to an environment.
      parameters: {type: object, required: [build, env], properties: {build: {type: integer}, env: {enum: [staging, production]}}}
  rounds:
    - question: checkout main 最近三個 build
      tool: list_builds
      arguments: {service: checkout, branch: main, count: 3}
      result: [{build: 1843, outcome: running, author: yuting, commit: "9fe21ac", minutes: 4}, {build: 1842, outcome: passed, author: ben, commit: "c07d3b1", minutes: 12, coverage: 81.5}, {build: 1841, outcome: failed, author: ben, commit: "5a9e770", minutes: 7, failed_stage: contract-test}]
      answer: 1843 還在跑，1842 通過，1841 失敗。要部署 1842 的話，請問上 staging 還是 production？
  cases:
    reply: ["staging", "直接上正式", "先 staging 好了 大概要跑多久", "都不要 我只是看看", "兩邊都上", "prod 謝謝"]
    presentation: ["用紅綠燈符號表示", "舊到新排", "寫成 standup 的一句 update", "輸出 csv 文字"]
    answered: ["1841 掛在哪個 stage", "在跑的那個誰推的", "1842 的 sha", "通過那次花幾分鐘", "覆蓋率有到 80 嗎", "這三個 ben 佔幾個", "先等等 失敗那次的作者跟 commit 給我"]
    refresh: ["1843 跑完沒", "綠了嗎", "我剛又 push 了 再列", "F5"]
    changed: [["cart 服務的", {service: cart}], ["develop 分支", {branch: develop}], ["多列一點 十個", {count: 10}], ["最近五次紅燈", {outcome: failed, count: 5}], ["所有 branch 裡 yuting 的", {branch: null, author: yuting}], ["payment 的 release/2.8 用表格", {service: payment, branch: release/2.8}], ["不是 checkout 是 checkout-web", {service: checkout-web}]]
    partial: ["被 cancel 的有哪些", "cart 上週二的", "十個 但 bot 觸發的不算"]
    other_tool: ["contract-test 是在測什麼的"]
    new_question: ["1841 錯誤訊息是啥", "1842 改了哪些檔案", "線上現在跑哪一版", "那個 PR 誰 review 的", "1842 排隊排了幾分鐘", "release note 也寫成一句", "今天有 code freeze 嗎"]
    action: ["1843 砍掉", "retry 1841", "c07d3b1 打 tag v2.9.0"]
    ambiguous: ["ben 那個跑多久", "另一條 branch 呢"]

- domain: HR attrition dashboard
  today: "2026-08-18"
  tools:
    - name: attrition_stats
      description: 统计某事业部一段时间的离职情况。
      parameters: {type: object, required: [bu, from_month, to_month], properties: {bu: {enum: [retail, cloud, logistics, games]}, from_month: {type: string, description: YYYY-MM}, to_month: {type: string, description: YYYY-MM}, city: {type: string}, voluntary_only: {type: boolean}}}
      aliases: {bu: {retail: [零售], cloud: [云业务], logistics: [物流], games: [游戏]}}
    - name: send_report
      description: 把报表发给指定的人。
      parameters: {type: object, required: [recipient], properties: {recipient: {type: string}}}
  rounds:
    - question: 请统计零售事业部上半年的离职情况
      tool: attrition_stats
      arguments: {bu: retail, from_month: "2026-01", to_month: "2026-06"}
      result: {avg_headcount: 1250, leavers: 115, rate: "9.2%", regretted: 31, in_probation: 22, reasons: {薪酬: 44, 职业发展: 33, 家庭: 18, 其他: 20}}
      answer: 上半年离职 115 人，离职率 9.2%，首要原因是薪酬。需要把这份报表发给该事业部的 HRBP 吗？
  cases:
    reply: ["发吧", "暂时不必，数据还要再核", "好的，有劳，发完告诉我一声", "别发 这个比较敏感", "可以，对方什么时候能收到？", "需要"]
    presentation: ["请改成汇报 PPT 的要点", "措辞中性一些", "转成繁体，台北同事要看", "控制在二十字内"]
    answered: ["试用期走了几个", "第二大原因是什么", "因为钱走的占多大比重", "平均在职人数是多少", "简单年化的话是多少", "regretted 有多少人", "先问下，家庭原因和其他各几人"]
    refresh: ["六月有几笔离职刚补录，请重新统计", "原因分类上午调整过，结果是否有变化", "先别急，再取一遍数确认下"]
    changed: [["游戏事业部呢", {bu: games}], ["去年下半年", {from_month: "2025-07", to_month: "2025-12"}], ["仅统计主动离职", {voluntary_only: true}], ["深圳的情况", {city: 深圳}], ["把七月也算进来", {to_month: "2026-07"}], ["物流 二季度", {bu: logistics, from_month: "2026-04"}], ["云业务去年全年，同样给要点", {bu: cloud, from_month: "2025-01", to_month: "2025-12"}]]
    partial: ["金融事业部的呢", "只看 P7 及以上", "物流的，实习生不计入"]
    other_tool: ["regretted 是按什么标准界定的"]
    new_question: ["同期入职了多少人", "走的人平均司龄多长", "都去了哪些公司", "行业平均水平是多少", "试用期走的那些主要是什么原因", "哪个主管手下走得最多", "请把敬业度调研也改成要点", "补偿金一共付了多少"]
    action: ["约薪酬组周四开个复盘会", "给零售新增 20 个招聘名额", "存档到人力月报文件夹"]
    ambiguous: ["那个城市的呢", "和之前那份比呢"]

- domain: fulfilment centre picking
  today: "2026-11-24"
  tools:
    - name: pick_backlog
      description: Orders waiting to be picked in a fulfilment centre, by zone.
      parameters: {type: object, required: [site], properties: {site: {enum: [RNO1, CMH2, ATL3]}, service: {enum: [same_day, next_day, standard]}, older_than_min: {type: integer}, carrier: {enum: [UPS, FedEx, USPS]}}}
      aliases: {site: {RNO1: [Reno], CMH2: [Columbus], ATL3: [Atlanta]}}
  rounds:
    - question: next day backlog at reno
      tool: pick_backlog
      arguments: {site: RNO1, service: next_day}
      result: {cutoff: "16:30", zones: {A: {orders: 412, pickers: 9, short_picks: 3}, B: {orders: 958, pickers: 7, short_picks: 21}, Mezz: {orders: 130, pickers: 4, short_picks: 0}}}
      answer: 1,500 next-day orders are waiting at Reno, 958 of them in zone B. Cutoff is 16:30.
  cases:
    presentation: ["12 hour clock pls", "gimme a version i can read over the radio", "all caps for the floor board", "B as a percent instead", "too wordy"]
    answered: ["how many heads in B", "orders per picker in each zone", "mezz got any shorts", "lightest zone?", "total pickers across the three", "k whats A sitting at", "is B more than the other two combined", "at 60 an hour each how long to clear B"]
    small_talk: ["yikes", "copy that", "gotta love peak week"]
    refresh: ["new wave just dropped, where are we", "B come down any?", "been 20 min, hit it again", "scanners were offline, theyre back so those counts are stale"]
    changed: [["columbus", {site: CMH2}], ["same day ones", {service: same_day}], ["just whats going UPS", {carrier: UPS}], ["anything sitting over 2 hrs", {older_than_min: 120}], ["all service levels", {service: null}], ["atlanta standard fedex", {site: ATL3, service: standard, carrier: FedEx}], ["not next day, standard. short version", {service: standard}], ["usps older than 45 min", {carrier: USPS, older_than_min: 45}]]
    partial: ["dallas?", "columbus minus hazmat", "DHL only"]
    other_tool: ["what counts as a short pick"]
    new_question: ["which skus are shorting", "whos leading B today", "how many units is that", "how many already shipped", "whats saturdays cutoff", "thx, hows the pack line", "dock schedule in 12 hour clock too", "how many of those pickers are temps", "is conveyor 4 fixed"]
    action: ["move 2 from mezz to B", "page replen", "post overtime for tonight"]
    ambiguous: ["other building?", "how many in that one"]

- domain: SQL over a car models database
  today: "2026-12-10"
  tools: []
  rounds:
    - question: 二十万以内的车型有多少
      tool: exec_sql
      arguments: {sql: "select count(*) as n from car_model where price <= 200000"}
      result: {n: 87}
      answer: 87 款。
    - question: 纯电的
      tool: exec_sql
      arguments: {sql: "select count(*) as n from car_model where price <= 200000 and energy = '纯电'"}
      result: {n: 23}
      answer: 其中纯电 23 款。
    - question: 续航最长的两款
      tool: exec_sql
      arguments: {sql: "select name, range_km from car_model where price <= 200000 and energy = '纯电' order by range_km desc limit 2"}
      result: {rows: [{name: 星驰 S7, range_km: 710}, {name: 云途 M3, range_km: 665}], affected: 0}
      answer: 星驰 S7（710 公里）和云途 M3（665 公里）。
  cases:
    new_question: ["哪个便宜", "混动的有几款", "要SUV", "再往下三款", "按销量排呢", "只看厂商名", "电池多大", "预算提到三十万", "家里六口人", "续航最短的", "23款的均价", "百公里加速也列上", "四驱的有没有", "今年新上市的", "冬天实际能跑多远", "合资品牌都去掉", "每个品牌各占几款", "五百公里以上的一共多少", "轴距由大到小", "我比较在意后备箱", "S7有几种颜色", "充电最快的前三", "油车里最省油的", "停产的就别算了", "俩车各自的产地", "行吧，保值率呢", "价格改成万元显示出来", "云途家还有别的车吗", "十万以下估计没几款", "车重超过两吨的", "碰撞测试五星的挑出来", "剩下21款叫啥", "口碑分倒着排", "不限价格的话谁第一", "不看续航了，看功率"]
    presentation: ["公里折成英里", "两款分两行写"]
    answered: ["这两款续航差多少", "二十万内不是纯电的有几款"]
    small_talk: ["现在电车真卷", "好滴 我琢磨琢磨"]
    refresh: ["厂家刚调了价，库也同步了，上一条重查"]
    ambiguous: ["朋友说的那款呢"]
