- domain: app team build pipeline
  today: "2026-03-05"
  tools: []
  rounds:
    - question: hows the web build on main
      tool: get_latest_build
      arguments: {project: web, branch: main}
      result: {build_number: 2291, status: running, triggered_by: Kevin, started_at: "14:02", commit_message: fix cart badge, tests: {passed: 412, failed: 3, skipped: 9}, coverage_pct: 81.37}
      answer: Build 2291 is still running, with 3 failed tests so far and coverage around 81%.
  cases:
    presentation: ["eli5 pls", "as json", "exact coverage, no rounding", "one liner for standup", "no jargon pls", "講給PM聽的版本", "覆蓋率給到小數點", "不要用術語", "轉成JSON格式", "用大白话说", "帮我译成中文"]
    answered: ["who kicked it off", "when did it start", "whats the commit msg", "any skipped?", "是誰觸發的", "總共幾個測試", "幾點開始跑的", "覆蓋率有到八成嗎", "跳过了几个", "构建号是多少"]
    small_talk: ["classic kevin lol", "welp", "thx man", "又紅了 傻眼", "好 辛苦了", "行吧 了解"]
    refresh: ["done yet?", "still running?", "poll it again", "跑完了沒", "現在狀態呢", "好了吗现在"]
    changed: [["what abt develop", {branch: develop}], ["and the api project", {project: api}], ["ios on release", {project: ios, branch: release}], ["staging分支呢", {branch: staging}], ["改看android專案", {project: android}], ["不是main 是hotfix", {branch: hotfix}]]
    partial: ["develop but last nights build", "api專案 只看Mia推的"]
    new_question: ["show me the error log", "who reviewed that commit", "Kevin改了哪些檔案", "通常要跑多久", "正式機是哪一版", "今天誰值班", "为什么会失败"]
    action: ["cancel the build", "幫我退回上一版"]
    ambiguous: ["the other branch tho", "他那个呢"]

- domain: apartment rental agency
  today: "2026-06-24"
  tools:
    - name: search_listings
      description: Searches flats for rent.
      parameters: {type: object, required: [district], properties: {district: {enum: [Zhonghe, Yonghe, Xindian, Sanchong]}, max_rent: {type: integer}, bedrooms: {type: integer}, pets_allowed: {type: boolean}}}
      aliases: {district: {Zhonghe: [中和], Yonghe: [永和], Xindian: [新店], Sanchong: [三重]}}
  rounds:
    - question: 永和兩萬五以內的兩房
      tool: search_listings
      arguments: {district: Yonghe, max_rent: 25000, bedrooms: 2}
      result: [{building: Park View, monthly_rent: 24000, floor: 7, has_elevator: true, area_ping: 21, mrt_walk_min: 4, management_fee: 1500}, {building: Sunny Court, monthly_rent: 19500, floor: 4, has_elevator: false, area_ping: 24, mrt_walk_min: 11, management_fee: 0}]
      answer: 有兩間：Park View 月租 24,000、21 坪；Sunny Court 月租 19,500、24 坪。
  cases:
    presentation: ["sqm not ping pls", "english for my roomie", "put em in columns", "write the rents in k", "shorten it a bit", "坪換成平方公尺", "做個對照表", "一間寫一行", "簡單講就好", "换算成平米", "排版清楚点"]
    answered: ["which is closer to the mrt", "does sunny court have a lift", "what floor is park view", "park view total w mgmt fee?", "rent gap between em?", "哪間有電梯", "便宜那間在幾樓", "管理費各多少", "大的那間走到捷運多久", "哪套面积大", "贵的那套一年租金多少"]
    small_talk: ["rent is insane lol", "hmm not bad", "房租真的好貴", "感謝幫忙", "嗯嗯 知道啦"]
    refresh: ["anything new listed since", "is park view still up", "search again plz", "那兩間還在嗎", "房東說剛降價 再看看", "重新搜一遍"]
    changed: [["try zhonghe", {district: Zhonghe}], ["bump it to 30k", {max_rent: 30000}], ["must allow pets", {pets_allowed: true}], ["三房的呢", {bedrooms: 3}], ["新店 兩萬以下", {district: Xindian, max_rent: 20000}], ["先不管預算", {max_rent: null}]]
    partial: ["xindian w a balcony", "三重的 不要頂加"]
    new_question: ["is park view furnished", "how old is the building", "hows the deposit work", "電費怎麼算", "走到公車站多久", "可以報稅嗎", "租約幫我翻英文", "什么时候能入住"]
    action: ["set up a viewing for sat", "幫我聯絡房東"]
    ambiguous: ["what abt that other area", "上次那區呢", "别的那片呢"]

- domain: marketing ad campaigns
  today: "2026-09-10"
  tools:
    - name: get_ad_report
      description: Ad performance per campaign for a platform and period.
      parameters: {type: object, required: [platform, start_date, end_date], properties: {platform: {enum: [facebook, instagram, google, line]}, start_date: {type: string, format: date}, end_date: {type: string, format: date}}}
      aliases: {platform: {facebook: [fb, 臉書], instagram: [ig], google: [谷歌]}}
  rounds:
    - question: fb ads last wk 成效如何
      tool: get_ad_report
      arguments: {platform: facebook, start_date: "2026-08-31", end_date: "2026-09-06"}
      result: [{campaign: Mooncake, spend: 18420, impressions: 240100, clicks: 5210, conversions: 143}, {campaign: Back to School, spend: 9675, impressions: 131800, clicks: 1980, conversions: 37}]
      answer: Mooncake spent about 18k for 143 conversions, and Back to School about 10k for 37.
  cases:
    presentation: ["make it client friendly", "real numbers not rounded", "turn it into slide bullets", "punchier pls", "redo it in chinese", "寫成簡報用的重點", "花費寫精確的", "重新排版一下", "改成給客戶看的語氣", "总结成一句话", "来个表格版"]
    answered: ["total spend?", "clicks for mooncake?", "which had the better ctr", "cost per conversion on each", "how many impressions overall", "哪一檔轉換比較多", "開學那檔點擊多少", "月餅曝光幾次", "兩檔花費差多少", "哪个花得少", "转化一共多少"]
    small_talk: ["mooncakes ftw", "love it thx", "oh nice", "成效不錯欸", "謝謝 幫大忙了", "可以可以"]
    refresh: ["meta just revised the numbers", "repull the report", "sure thats up to date?", "數據剛回補 再抓一次", "幫我抓最新的", "重新拉下数据"]
    changed: [["ig?", {platform: instagram}], ["the wk before", {start_date: "2026-08-24", end_date: "2026-08-30"}], ["google for all of aug", {platform: google, start_date: "2026-08-01", end_date: "2026-08-31"}], ["LINE的呢", {platform: line}], ["只看昨天", {start_date: "2026-09-09", end_date: "2026-09-09"}], ["改看IG 做成表格", {platform: instagram}]]
    partial: ["same for tiktok", "IG只看女性受眾"]
    new_question: ["how much budget is left", "revenue from mooncake?", "who made the creatives", "月餅那檔跑到哪天", "不重複觸及多少人", "哪張圖點擊最高", "廣告文案翻成中文", "竞品投了多少"]
    action: ["pause back to school", "月餅預算加五千"]
    ambiguous: ["n the other platform", "那一週的呢", "看下另外那个渠道"]

- domain: restaurant queue
  today: "2026-05-09"
  tools: []
  rounds:
    - question: 中山店四個人要等多久
      tool: get_wait_time
      arguments: {branch: 中山, party_size: 4, seating: indoor}
      result: {wait_minutes: 75, groups_ahead: 12, now_serving: 86, last_order_time: "20:30", dining_limit_min: 90, min_charge_per_person: 350}
      answer: 大約要等 75 分鐘，前面有 12 組。
  cases:
    presentation: ["whats that in hrs", "english pleaseee", "huh? repeat that", "say it nicer", "just the mins", "換算成小時", "蛤 再說一遍", "用英文跟我朋友說", "講得委婉一點", "直接说数字", "没看懂 换个说法"]
    answered: ["whens last order", "is there a time limit", "min spend for the 4 of us?", "how many groups did u say", "so over an hr?", "低消多少", "可以吃多久", "最後點餐幾點", "你剛查到的叫號是幾號", "有人均最低消费吗", "用餐限时几分钟"]
    small_talk: ["im starving", "dang ok", "welp thx anyway", "也太多人了", "好吧 謝謝", "饿死我了"]
    refresh: ["how abt now", "line moved at all?", "been 20 min, check again", "現在剩幾組", "有比較快了嗎", "再看下排到哪了"]
    changed: [["what if its just 2", {party_size: 2}], ["outdoor?", {seating: outdoor}], ["were 6 now", {party_size: 6}], ["天母店呢", {branch: 天母}], ["坐戶外 三個人", {seating: outdoor, party_size: 3}], ["公館店五位", {branch: 公館, party_size: 5}]]
    partial: ["2 ppl but w a high chair", "六個人 不要靠廁所的"]
    new_question: ["got veggie options?", "is there a service charge", "do they take cards", "小孩低消怎麼算", "過號怎麼辦", "招牌菜是什麼", "菜單給我英文版", "附近能停车吗"]
    action: ["put us on the list", "幫我抽號碼牌"]
    ambiguous: ["is the other one faster", "那另一間分店咧", "去那家的话呢"]

- domain: currency exchange counter
  today: "2026-12-02"
  tools:
    - name: get_exchange_rate
      description: The bank's rate for a foreign currency in TWD.
      parameters: {type: object, required: [currency], properties: {currency: {enum: [USD, JPY, EUR, KRW, CNY]}, kind: {enum: [cash, spot]}, date: {type: string, format: date}}}
      aliases: {currency: {USD: [美金, 美元], JPY: [日幣, 日元, yen], EUR: [歐元, euro], KRW: [韓元, won], CNY: [人民幣, 人民币, rmb]}, kind: {cash: [現金, 現鈔], spot: [即期]}}
  rounds:
    - question: yen cash rate today
      tool: get_exchange_rate
      arguments: {currency: JPY, kind: cash, date: "2026-12-02"}
      result: {buy_rate: 0.2031, sell_rate: 0.2159, change_pct: -0.42, handling_fee: 100, quoted_at: "10:15"}
      answer: The bank sells yen cash at about 0.22 and buys it at about 0.20.
  cases:
    presentation: ["all 4 decimals pls", "show it per 100 yen", "plain words pls", "again but in chinese", "numbers only", "小數點全部給我", "用中文解釋一次", "不要寫大約", "買賣分兩行寫", "保留三位小数", "讲通俗一点"]
    answered: ["is there a fee", "whats the spread", "how much twd for 50k yen", "what time was that quote", "up or down today?", "手續費多少", "這是幾點的報價", "十萬日幣要多少台幣", "跌了幾趴", "买入价是多少", "买卖差多少"]
    small_talk: ["japan here i come", "cheers mate", "ooh cheap", "好便宜喔", "懂了 多謝", "好的 感谢感谢"]
    refresh: ["live rate pls", "has it changed", "that quote is old now", "現在匯率多少了", "又跌了嗎 再看一下", "更新下报价"]
    changed: [["usd?", {currency: USD}], ["what was it yesterday", {date: "2026-12-01"}], ["spot rate for euro", {currency: EUR, kind: spot}], ["韓元呢", {currency: KRW}], ["我要看即期的", {kind: spot}], ["前天的人民幣", {currency: CNY, date: "2026-11-30"}]]
    partial: ["and thai baht", "美金的 要機場櫃台價"]
    new_question: ["whats the fee for wires", "which branch has yen in stock", "is there a daily limit", "換匯要帶什麼", "日幣定存利率多少", "銀行幾點關門", "我帳戶還有多少錢", "为什么跌了"]
    action: ["buy 50k yen for me", "跌到0.21通知我"]
    ambiguous: ["the other currency pls", "那另一種幣呢", "上回那个多少"]

- domain: shoe retailer stock
  today: "2026-02-25"
  tools:
    - name: check_stock
      description: Stock of a shoe model in each store.
      parameters: {type: object, required: [sku], properties: {sku: {type: string}, size: {type: number}, color: {enum: [black, white, beige]}}}
      aliases: {color: {black: [黑, 黑色], white: [白, 白色], beige: [米色]}}
  rounds:
    - question: RN-220 黑色 42 還有貨嗎
      tool: check_stock
      arguments: {sku: "RN-220", size: 42, color: black}
      result: {unit_price: 2680, stores: [{store: Ximen, on_hand: 4, reserved: 1, restock_date: null}, {store: Banqiao, on_hand: 0, reserved: 0, restock_date: "2026-03-03"}, {store: Taoyuan, on_hand: 9, reserved: 2, restock_date: null}]}
      answer: 西門 4 雙、桃園 9 雙，板橋缺貨。
  cases:
    presentation: ["most stock first", "translate for the customer", "one store per line", "make it shorter thx", "add some emojis", "數量多的排上面", "寫成回客人的話", "店名改英文", "幫我列點", "语气客气一点", "改成简体字"]
    answered: ["when does banqiao restock", "how many pairs in total", "any reserved at ximen", "who has the most", "一雙多少錢", "桃園被保留幾雙", "西門扣掉保留剩幾雙", "哪家店沒貨", "板桥几号补货", "买两双多少钱"]
    small_talk: ["k ill tell her", "lifesaver ty", "great stuff", "好 我跟客人說", "還好還有貨", "好滴 谢啦"]
    refresh: ["ximen just sold one, recount", "recheck stock pls", "剛盤點完 再撈一次", "板橋到貨了沒", "库存再刷一下"]
    changed: [["size 43?", {size: 43}], ["in white", {color: white}], ["RN-310 in a 40", {sku: "RN-310", size: 40}], ["米色有嗎", {color: beige}], ["顏色都可以", {color: null}], ["說錯 是白色41號", {color: white, size: 41}]]
    partial: ["got it in red?", "43號 要寬楦的"]
    new_question: ["do they run small", "how many r coming to banqiao", "這雙防水嗎", "西門店電話幾號", "上週賣了幾雙", "調貨要幾天", "进货成本多少"]
    action: ["hold a pair at ximen", "從桃園調兩雙過來"]
    ambiguous: ["另外那款呢", "那个码呢"]
