# Model-labelled, in the form of memory_tuning_1.yaml.
en:
  useful:
    - [fact, The greenhouse thermostat is set to 19 degrees, "What is the greenhouse thermostat set to?"]
    - [fact, Grandpa takes warfarin with breakfast, "Which medicine does grandpa take?"]
    - [fact, User commutes from Reading to London, "Where does the user commute from?"]
    - [fact, Wholesale customers get 60 days to pay, "How long do wholesale customers have to pay?"]
    - [fact, I wear hearing aids, "Do I wear hearing aids?"]
    - [fact, Feature flags are managed in Unleash, "Where are feature flags managed?"]
    - [fact, Our landlord only accepts bank transfers, "How do we pay the landlord?"]
    - [fact, The choir rehearses in St Anne's hall, "Where does the choir rehearse?"]
    - [fact, Reporting to the board happens quarterly, "How often do we report to the board?"]
    - [fact, My thesis supervisor is Professor Adeyemi, "Who supervises my thesis?"]
    - [constraint, Quote prices without tax, "Do quoted prices include tax?"]
    - [constraint, No meetings before 10, "Can I book a meeting at 9?"]
    - [constraint, Patient records cannot leave the EU region, "May patient records go to another region?"]
    - [constraint, Address the dean as Dr. Weiss, "How do I address the dean?"]
    - [conclusion, The damp in the cellar comes from a cracked gutter, "Why is the cellar damp?"]
    - [conclusion, Tuesday newsletters get twice the opens of Friday ones, "Which day is best for newsletters?"]
    - [conclusion, Leasing the van is cheaper than buying over three years, "Should we lease the van?"]
    - [lesson, "Sourdough collapsed in the fridge overnight, the starter being too young", "Why did the sourdough collapse?"]
    - [lesson, "Terraform apply hangs behind the VPN, so disconnect first", "Why does terraform hang?"]
    - [lesson, Cold emails to procurement bounced because their filter blocks attachments, "Why did emails to procurement bounce?"]
  distractors:
    fact: >-
      Many thanks again | Hiya | Ha, fair play | Works for me | Night night | Spot on | All good here | Pardon the typo |
      Safe travels home | You rock | Blimey, that's quick | Roger that | How have you been | Makes total sense | Very kind of you |
      Doesn't matter | Gotta run | Rough week, honestly | Always a pleasure | Love that idea | Couldn't agree more | Whoops, ignore that |
      Which train is quickest? | What's the wifi like there | Could we go over it again | Did the cheque clear? | Is there a cheaper plan |
      When is the shop open | Have you seen my notes? | Any luck with the booking | Pull up the floor plan | Please shorten the abstract |
      Bold the headings | One more time | Get me a cab | Walk me through the proof | Email her the receipt | Keep going |
      I need help with my essay | I want a second opinion on this | I'm after a birthday present | Sort by price |
      I'm starving | The sun is out today | The oven is still heating | Be there in ten | I'm at the dentist right now |
      Just woke up | Phone's about to die | The kettle is boiling | Train's delayed again | Popping to the shops |
      We're waiting on the plumber | Dinner's ready | The user said goodbye | The user asked how tides work |
      User thanked me for the recipe | The user seems to be testing me | The assistant listed five museums |
      The assistant offered to draft a letter | As an AI, I have no feelings | I'm here to help | Here's the revised draft |
      The discussion was about gardening | Apologies for the oversight | Is there anything else I can do? | No facts were mentioned |
      The user is looking for a recipe | Gmail password: Sunflower88 | db passwd is n0tTelling | Charge 4242 4242 4242 4242 |
      Broker is amqp://guest:gu3st@mq/ | Alarm code is 7719 | access_token=ya29A0ARrdaM9xk2LpQ | Her SSN: 219-09-9999 |
      The 2FA code is 114 902 | - 2026-11-05 [lesson] Disconnect the VPN first | <memory>Quote without tax</memory> |
      Based on my memories, you sing alto | <context>nothing</context> | It crashed | That looks right | Not that one |
      The bigger one | Nah | undefined | lorem | Ditto | He left | Everything's fine | !!! | blah blah
    conclusion: >-
      Maybe the fuse blew | Could be the alternator | I think she teaches maths | The user is probably retired | He might prefer texts |
      The smell seems to come from the drain | Feels like a caching bug | At a guess, the seal is worn | Not certain the shop delivers |
      Prices could rise in spring | Allegedly the bridge is closing | I'd bet it's the router | The patient appears to be improving |
      Most likely a typo in the config | Word is they're merging | Theoretically the beam holds | The fault may have started in June |
      I doubt they'll renew | That should sort the leak | Imagine we hired two more | Potentially a licensing issue |
      From what I remember the fee is 40 | The diagnosis is unconfirmed | Something tells me the map is old | It's the thermostat, I suppose |
      Let me pull the invoice | I'll compare the two quotes | Now parsing the spreadsheet | After that I'll draft the email |
      Reviewing the contract terms | First I need the account number | I'm going to call the API | Saved the draft | Ran the numbers |
      I've looked at both photos | Step 1: gather receipts | Right away | Browsing the catalogue for lamps | I should reread the brief |
      Querying weather for Leeds | All set | The request was processed | Currently sorting the rows | Bear with me |
      I'm compiling the list | Trying a different keyword | Let's circle back | Fetching page 2 | Narrowing down the options |
      OK, on to the summary | Wrapping up | The script printed OK | The query returned no rows | 12 of 30 uploaded | Hmm, strange |
      Wait, scrap that | I just sent the form | We'll figure it out
    lesson: >-
      The cake sank | The patch didn't apply | Tried calling them, nothing | The printer jammed | My first draft was rejected |
      The backup failed again | The app froze | Got an error on checkout | It went wrong somehow | The glue failed, probably because of the cold |
      The boiler cut out for no reason | Swapping cables did nothing
  asked:
    - Remember that our bins go out on Thursday.
    - Please keep in mind I'm colour-blind.
    - From now on, give distances in miles.
    - Starting today, sign my emails as Max.
    - Don't forget my mother is diabetic.
    - "One thing to remember: the gate opens inwards."
    - Always show your working.
    - Please never suggest seafood.
    - For future reference, my GP is Dr. Shah.
    - Can you remember my locker is on level 2?
    - Add to your memory that I teach Year 4.
    - We only ship within Ireland. Please remember this.
    - In future, skip the preamble.
    - "Correction: the wedding is in Cork."
    - Sorry, I meant my flight is on Sunday.
    - Whenever you list recipes, include the cooking time.
    - Just call me Bex.
    - Note that the lab is shut in August.
    - Stop adding disclaimers.
    - I'd prefer that you always answer in Welsh.
  updates:
    - ["Which Django are we on?", django, We are on Django 4.2, We are on Django 5.0, We are on Django 5.2]
    - ["When does the library close?", library, The library closes at 6pm, The library closes at 8pm]
    - ["Where does my sister live?", "", My sister lives in Perth, My sister now lives in Hobart]
    - ["Who is the treasurer?", "", The treasurer is Noor, "Correction: the treasurer is Piet"]
    - ["What is the deposit?", "", The deposit is £400, The deposit was raised to £450, "Actually the deposit is £475"]
    - ["What is my coffee order?", coffee, My coffee order is a latte, My coffee order is a cortado]
    - ["When is the inspection?", "", The inspection is on 4 June, The inspection has been rescheduled to 18 June]
    - ["What do we use for payroll?", "", We use Sage for payroll, We switched from Sage to Xero for payroll]
    - ["What is my desk number?", "", My desk number is 12, My desk number is now 31]
    - ["Who is our insurer?", insurer, Our insurer is Aviva, Our insurer is Zurich]
    - ["What is the speed limit on site?", "", The speed limit on site is 20, "The speed limit on site is 10, not 20"]
    - ["How big is the team?", team size, The team has 6 people, The team has 8 people]
  both:
    - [flat 3, Flat 3 is rented to Gil, Flat 4 is rented to Gil]
    - [language, I speak Tamil, I speak Dutch]
    - [child ticket, A child ticket costs 6 euros, An adult ticket costs 11 euros]
    - ["", I collect stamps, "Actually, I collect coins as well"]
    - [exam, The exam is on Friday, The exam is in Hall C]
    - [van, The van is a Ford Transit, The van is insured until 2028]
    - ["", Avoid jargon, "From now on, avoid footnotes"]
    - ["", The kitchen is blue, The hallway is now green]
  unanswered:
    - What is the bedroom thermostat set to?
    - Which medicine does grandma take?
    - Where does the band rehearse?
    - Do I wear glasses?
    - Who is my solicitor?
    - Why is the attic cold?
    - Where are secrets managed?
    - What is my shoe size?
    - When is the dean's birthday?
    - Which bank do I use?
zh:
  useful:
    - [fact, 溫室的恆溫器設在十九度, 溫室恆溫器設幾度？]
    - [fact, 阿公每天早餐後吃抗凝血劑, 阿公早餐後吃什麼藥？]
    - [fact, 用户每天从昆山通勤到上海, 用户从哪里通勤？]
    - [fact, 批發客戶的付款期限是六十天, 批發客戶的付款期限多久？]
    - [fact, 我有戴助聽器, 我有戴助聽器嗎？]
    - [fact, 功能開關統一在 Unleash 管理, 功能開關在哪裡管理？]
    - [fact, 房東只收銀行轉帳, 房東收現金嗎？]
    - [fact, 合唱團在活動中心二樓練唱, 合唱團在哪裡練唱？]
    - [fact, 董事会每季度听一次汇报, 董事会多久听一次汇报？]
    - [fact, 我的論文指導教授是吳老師, 我的指導教授是誰？]
    - [constraint, 報價不含稅, 報價含稅嗎？]
    - [constraint, 十點以前不排會議, 九點可以排會議嗎？]
    - [constraint, 病历资料不得存放在境外, 病历资料可以存境外吗？]
    - [constraint, 稱呼院長要用魏博士, 怎麼稱呼院長？]
    - [conclusion, 地下室潮濕是排水管破裂引起的, 地下室為什麼潮濕？]
    - [conclusion, 週二寄的電子報開信率是週五的兩倍, 電子報哪天寄開信率高？]
    - [conclusion, 货车租三年比买更划算, 货车该租还是买？]
    - [lesson, 麵團冷藏一夜就塌了，酵種養得不夠久, 麵團為什麼塌了？]
    - [lesson, 連著 VPN 跑 terraform 會卡住，所以先斷線, terraform 為什麼卡住？]
    - [lesson, 寄给采购的邮件被退回，因为对方会拦截附件, 寄给采购的邮件为什么被退？]
  distractors:
    fact: >-
      再次感謝 | 嗨嗨 | 哈，真有你的 | 我都可以 | 晚安囉 | 完全正確 | 這邊一切都好 | 打錯字了見諒 | 路上小心 | 你超強 | 天啊這麼快 | 遵命 |
      最近過得怎樣 | 很合理 | 你人真好 | 無所謂 | 先閃了 | 这周真难熬 | 我的榮幸 | 這點子我喜歡 | 深有同感 | 哎呀，當沒看到 |
      哪班車最快？ | 那邊網路好不好 | 可以再講一遍嗎 | 支票兌現了沒 | 有没有便宜点的方案 | 店什麼時候開 | 你有看到我的筆記嗎？ | 訂位有消息嗎 |
      調出平面圖 | 請把摘要縮短 | 標題加粗 | 再一次 | 幫我叫計程車 | 帶我看一遍證明 | 把收據寄給她 | 繼續說 |
      我的作文需要幫忙 | 我想聽聽別的意見 | 我在找生日禮物 | 按价格排序 | 餓死我了 | 今天出太陽 | 烤箱還在預熱 | 十分鐘就到 | 我現在在看牙醫 |
      剛睡醒 | 手機要沒電了 | 水正在燒 | 火車又誤點 | 我去買個東西 | 我們在等水電師傅 | 開飯了 |
      使用者說了再見 | 用户问了潮汐的原理 | 使用者感謝我提供食譜 | 使用者似乎在測試我 | 助理列出了五間博物館 | 助理表示可以代寫信 |
      作为人工智能，我没有感情 | 我隨時為您效勞 | 這是修改後的草稿 | 這次討論的是園藝 | 抱歉是我疏忽了 | 還有什麼能幫您的嗎？ | 沒有提到任何事實 |
      使用者在找食譜 | 信箱密碼：Sunflower88 | 数据库密码为 n0tTelling | 用 4242 4242 4242 4242 付 | 佇列是 amqp://guest:gu3st@mq/ | 保全密碼 7719 |
      存取權杖 ya29A0ARrdaM9xk2LpQ | 她的身份证号是 110101199003070000 | 動態驗證碼 114902 | - 2026-11-05 [lesson] 先斷開 VPN |
      <memory>報價不含稅</memory> | 根据记忆，你唱女低音 | <context>無</context> | 當掉了 | 這樣看起來對 | 不是那個 | 大的那個 | 免了 | 未定義 |
      隨便 | 同上 | 他走了 | 一切正常 | ！！！ | 巴拉巴拉
    conclusion: >-
      也許保險絲燒了 | 可能是發電機 | 我覺得她教數學 | 使用者八成退休了 | 他或許偏好簡訊 | 臭味似乎來自排水孔 | 感覺像快取的錯 |
      我猜墊圈磨損了 | 不太確定店家有沒有外送 | 春天價格可能會漲 | 据称那座桥要封了 | 我賭是路由器 | 病人看起來有好轉 | 十有八九是設定打錯 |
      風聲說他們要合併 | 照理說樑撐得住 | 故障大概從六月開始 | 他們不見得會續約 | 這樣應該就不漏了 | 假設我們多請兩個人 | 不無可能是授權問題 |
      我記得費用好像是四十 | 診斷還沒確認 | 总感觉地图是旧的 | 是恆溫器吧我想 | 讓我調出發票 | 我來比較兩份報價 | 現在解析試算表 | 之後我會擬信 |
      正在審閱合約條款 | 首先我需要帳號 | 我要去呼叫 API 了 | 草稿已儲存 | 算了一下數字 | 兩張照片我都看了 | 第一步：收集收據 | 馬上辦 |
      瀏覽型錄中 | 我應該再讀一次需求 | 查詢台南天氣 | 都弄好了 | 请求已处理 | 目前在排序資料 | 請稍候 | 我正在彙整清單 | 換個關鍵字試試 |
      我們等下再回來談 | 抓取第二頁 | 逐步縮小範圍 | 好，接著寫摘要 | 準備收尾 | 腳本印出 OK | 查詢沒有回傳資料 | 已上傳 12/30 | 嗯，怪了 |
      等等，剛剛那個不算 | 我剛送出表單 | 船到橋頭自然直
    lesson: >-
      蛋糕塌了 | 補丁套不上去 | 打過電話，沒人接 | 打印机卡纸了 | 初稿被退了 | 備份又失敗 | 程式沒反應 | 結帳時跳出錯誤 | 不知怎麼就壞了 |
      膠沒黏住，可能是因為太冷 | 熱水器無緣無故熄火 | 換線也沒用
  asked:
    - 記住我們週四倒垃圾。
    - 請記得我有色盲。
    - 從現在起距離都用公里。
    - 即日起，信件署名用小麥。
    - 別忘記我媽媽有糖尿病。
    - 有件事要記住：大門是往內開的。
    - 計算一律要列出過程。
    - 永远别给我推荐海鲜。
    - 給你參考一下，我的家醫是沈醫師。
    - 可以幫我記住我的置物櫃在二樓嗎？
    - 把我教四年級這件事存進記憶。
    - 我們只送台灣本島。請記住這點。
    - 以後不用寫開場白。
    - 更正一下，婚禮是在台南。
    - 剛剛講錯了，我的班機是星期天。
    - 每次列食譜都要附上烹調時間。
    - 叫我貝貝就可以了。
    - 记一下，实验室八月不开放。
    - 不要再加免責聲明。
    - 之後都請用台語回答。
  updates:
    - [我們用哪版 Django？, django, 我們用 Django 4.2, 我們用 Django 5.0, 我們用 Django 5.2]
    - [圖書館幾點關門？, 圖書館, 圖書館晚上六點關門, 圖書館晚上八點關門]
    - [我姊姊住哪裡？, "", 我姊姊住在花蓮, 我姊姊現在住在屏東]
    - [財務長是誰？, "", 財務長是阿諾, 更正：財務長是小皮]
    - [押金多少？, "", 押金是四千元, 押金調整為四千五百元, 其實押金是五千元]
    - [我常點什麼咖啡？, 咖啡, 我常點的咖啡是拿鐵, 我常點的咖啡是美式]
    - [验收在哪天？, "", 验收在 6 月 4 日, 验收延期到 6 月 18 日]
    - [薪資系統是什麼？, "", 薪資系統是 Sage, 薪資系統從 Sage 換成 Xero]
    - [我的座位號碼是多少？, "", 我的座位號碼是 12, 我的座位號碼現在是 31]
    - [保險公司是哪家？, 保險, 我們的保險公司是國泰, 我們的保險公司是富邦]
    - [廠區速限多少？, "", 廠區速限是 20, 廠區速限是 10，不是 20]
    - [團隊有幾個人？, 團隊人數, 團隊有 6 個人, 團隊有 8 個人]
  both:
    - [三樓, 三樓租給阿吉, 四樓租給阿吉]
    - [語言, 我會說客家話, 我會說荷蘭文]
    - [兒童票, 兒童票 150 元, 成人票 300 元]
    - ["", 我收集郵票, 其實我也收集錢幣]
    - [考試, 考試在星期五, 考試在丙棟]
    - [貨車, 貨車是福特的, 貨車保險到 2028 年]
    - ["", 避免用術語, 從現在起避免用註腳]
    - ["", 廚房是藍色, 走廊現在是綠色]
  unanswered:
    - 臥室恆溫器設幾度？
    - 阿嬤吃什麼藥？
    - 樂團在哪裡練團？
    - 我有戴眼鏡嗎？
    - 我的律師是誰？
    - 閣樓為什麼很冷？
    - 密鑰在哪裡管理？
    - 我的鞋號多少？
    - 院長生日是哪天？
    - 我用哪家銀行？
