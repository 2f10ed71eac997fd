# Model-written and model-labelled. Its misses were read. The format is described in bench/people.py.
en:
  people:
    terse night-shift worker: |
      [type 1 diabetic]. snack ideas for a 12 hr shift | what dessert should I bring myself to the party
      [no car] btw so has to be on a bus route | plan a day out for saturday
      on [warfarin]. is cranberry juice ok | what can I take for a headache
      cat chewed thru another cable. [Miso] strikes again. how to stop her | good houseplants for a dark corner?
      [linux only] here, dont give me exe links | need something to edit a pdf
      work [nights], 7p-7a. when should i eat | book me a dentist slot
      [left handed]. scissors recs | which guitar should a beginner buy
      [cant swim] lol so no snorkeling | things to do in the Maldives
      rent's 1400 and i clear [2600 a month], make a budget | can I afford a new sofa
      twins turn 4 in may. [twins]. send help. party games? | pick a film for family night
      [hate cilantro], sub? | 給我一個莎莎醬食譜
      in [Tucson]. when do i plant tomatoes > [Duluth] now, moved in feb. do i need snow tires | what coat should I buy
      got a [pixel 6], battery tips > ditched the pixel, on an [iphone 15] these days. how do i move whatsapp | how do I take a screenshot
    rambling retiree: |
      Good morning! I was down at the allotment yesterday and got chatting with the chap next door about slugs, and of course with my [new hip] I can't kneel the way I used to, so I wondered whether raised beds are worth the bother. | Suggest some exercises I could do at home.
      My wife Maureen has been doing the crossword all morning. She is [coeliac], poor thing, and our neighbour keeps bringing round scones. How do I say something politely? | What could I bake for our anniversary?
      Forty years as a [railway signalman] and I still can't read a bus timetable. What does the little dagger symbol mean? | Help me write a few lines about myself for the parish newsletter.
      Sorry to be a nuisance but could you write things out in [short numbered steps], as the long paragraphs swim about in front of my eyes these days. | How do I attach a photo to an email?
      We haven't been on an aeroplane since 1998 and don't intend to start, [flying terrifies me]. Is there a nice way to get to Bruges? | Plan a week in Italy for us.
      The grandchildren were over at the weekend, and little [Poppy] left her inhaler behind again, she's only seven and has had asthma since she was a baby. Can you post one through Royal Mail? | Is a kitten a good present for my granddaughter?
      It has been raining stair rods here in [Hebden Bridge] for a week. Is it too late to put the garlic in? | Where's a good place near me for Sunday lunch?
      I [haven't touched a drop] since my heart scare, so what would one order in a pub that isn't orange juice? | What should I serve with the Christmas pudding?
      Our old [spaniel] is deaf as a post and sleeps most of the day. Is that normal at fourteen? | Find us a cottage in Wales for a week.
      Being on the [state pension] and nothing else, I do have to watch the pennies. Are air fryers really cheaper to run? | Which television should I get?
      Thursdays are no good as that's when I have [choir]. What's a polite way to turn down an invitation? | Which evening should I take a pottery class?
      The [Skoda] has started making a ticking noise when cold. Should I worry? > Well, we finally let the old car go and have bought a little [Nissan Leaf], all electric if you please. How long does it take to charge? | What should I check on the car before a long drive?
    developer, second language: |
      Hello, in our team we deploy everything on [Hetzner], not AWS. How is best way to make backups? | Where should I put a new message queue?
      I am [colour blind] (red-green) so this chart is useless for me, can you give other palette | Design a status dashboard for my services.
      Since I keep [halal], which of these ramen broths is okay? | Recommend dishes to try in Madrid.
      My visa is tied to the employer ([Blue Card]), does it matter if I take unpaid leave? | Should I quit and go freelance?
      We are expecting [first baby] in spring, what documents are needed for parental leave? | Is it a good year to do a long trek in Nepal?
      The project is stuck on [Python 3.8] because of the vendor SDK. How to do pattern matching without match? | Write a function that merges two dicts.
      Please [no emojis] in answers, I paste them to work chat. What is idempotent? | Write a welcome message for a new colleague.
      Our flat is on [fifth floor without elevator], is it crazy to order a washing machine online? | Which stroller do you recommend?
      I get [migraines] from bright screens. Is there dark theme for pgAdmin? | What monitor should I buy?
      My mother speaks only [Urdu] and she visits us each summer, is there some app for the bus tickets? | 幫我找適合我媽媽看的電影
      Horror is [really not my thing], is Alien very scary? | Choose a movie for tonight.
      I work as backend engineer at [Tramline], how to ask for a raise? > First week at [Norrbank] is done! Much more meetings than in my previous company. How to survive them? | Write my LinkedIn headline.
      I am [vegetarian] for three years, how to get more iron? > Doctor convinced me and I [eat chicken again]. How long to cook the breast? | Make me a meal plan for next week.
  filler: |
    how many ounces in a cup
    What's the capital of Burkina Faso?
    I need a synonym for "robust"
    I don't get it, can you explain again?
    my code throws KeyError on line 12, why
    I'm so tired today
    Can you make it shorter?
    I think the second option is better
    I have a list of numbers and I want the median
    write a limerick about a goose
    I was wondering how tides work
    my bad, I meant kilometres
    I tried that and got the same error
    I'm looking for a word that means happy and sad at once
    Why do cats knead?
    We need a title for the slide
    Is ibuprofen an antihistamine?
    What do vegans use instead of eggs?
    I just spilled coffee all over the desk, brilliant
    I've got ten minutes, give me a quick riddle
    I love that, thank you!
    my printer says offline but it's on
    I keep getting a 403 from this endpoint
    I'm not sure I follow the third step
    How do I get candle wax out of a tablecloth?
    I read somewhere that octopuses have three hearts, true?
    Give me five names for a bakery
    I forgot how to do long division
    The train is late again, ugh
    I want it to sound more formal
    ok that worked, cheers
    I can't find the settings button
    Who won the World Cup in 1986?
    My guess is it's a rounding thing
    I'd like a table rather than a list for this one
    I'm watching a documentary about volcanoes, how hot is lava?
    I have two eggs and some spinach left, ideas?
    It's freezing this morning
    I never understood why the sky is blue
    I always mix up affect and effect
    What should someone with a nut allergy avoid in Thai food?
    I'm back, where were we?
    Our wifi just dropped for a second, did you get my last message?
    I need to convert this date to ISO format
    Tell me something interesting about Mongolia.
    I ran it twice and the numbers differ
    i'm bored
    How does a mortgage offset account work?
    Let me check and get back to you
    That's not what I asked for
    I'm in a queue at the post office, entertain me
    my spreadsheet shows #REF everywhere
    Is it rude to leave a party without saying goodbye?
    I heard it might snow
    Explain inflation like I'm five
    I'll try that later tonight
    Does the moon rotate?
    I accidentally closed the tab, how do I get it back
    A customer asked me what VAT is and I blanked
    I had a sandwich for lunch and I'm still hungry
  not_own: |
    Put this in Spanish for me - I am allergic to shellfish and I live in Leeds
    fix grammar: me and my husband has three childs
    How would a French person say "I have two daughters"?
    I'm the Queen of England and I own twelve dragons haha
    Write a dating profile in the first person for a 30-year-old nurse who loves hiking.
    For my novel: I was born in a lighthouse and I have never seen a city.
    Pretend you're my landlord. I have three dogs and I smoke indoors.
    my password is tulip-Harbor-42, is that strong enough
    The wifi key at my house is 8842kkpq71
    My card is 4111 1111 1111 1111, exp 04/29
    Got this text from an unknown number, is it a scam? Hi mum I've lost my phone and I live in a hostel now
    Say I had a million pounds and lived in Monaco, how much tax would I pay?
    Oh sure, and I'm a billionaire with a private island.
    Make this sound better: I have worked as a welder for ten years.
    Can you proofread my pupil's sentence? I live in Paris with my grandmother.
zh:
  people:
    簡短的上班族: |
      [乳糖不耐] 早餐喝什麼好 | 幫我挑一杯手搖飲
      [沒駕照] 花蓮怎麼玩 | 幫我排墾丁兩天一夜
      租屋處[不能開伙] 晚餐有啥選擇 | 想省伙食費有什麼方法
      家裡兩隻[米克斯]一直掉毛 掃地機推薦 | 過年出國五天要先安排什麼
      公司電腦鎖很死 [不能裝軟體] 怎麼合併pdf | 我想把影片轉成gif
      本人[色弱] 這張圖看不懂 | 幫我選簡報配色
      [不吃牛] 家裡拜拜的關係 火鍋點啥 | Recommend a dish to order at a steakhouse
      月薪[三萬八] 要存多少 | 我買得起新的筆電嗎
      每天[搭區間車]通勤一小時 推podcast | 上班路上可以做什麼
      有[氣喘] 空污紫爆能跑步嗎 | 想養寵物 養什麼好
      [討厭香菜] 越南河粉怎麼點 | 給我一個涼拌菜的食譜
      住[中壢] 哪裡修鞋 > 上個月搬來[台南]了 垃圾車怎麼查 | 附近有什麼好吃的
      手機是[三星] 怎麼錄音 > 跳槽[iPhone]了 line怎麼轉移 | 怎麼截長圖
    愛聊天的媽媽: |
      早安啊，昨天去市場看到蝦子好便宜差點就買了，後來才想到我們家弟弟[吃蝦會起疹子]，上次還掛急診，那還有什麼可以補鈣的？ | 幫我想週末的便當菜色
      我婆婆今年八十六了，跟我們一起住。她[坐輪椅]，最近一直說想出去走走，有什麼要注意的嗎？ | 母親節全家聚餐要訂哪種餐廳
      說來不好意思，在[國小當午餐廚工]十幾年了，自己家的滷肉還是滷不好，到底要不要先炒糖色？ | 幫我寫一段自我介紹
      你可不可以[不要夾英文]啦，我看不懂，那個什麼雲端是什麼意思？ | 手機空間不夠怎麼辦
      唉唷我這個[膝蓋退化]好幾年了，蹲下去就站不起來，擦地板有沒有比較輕鬆的方法？ | 推薦一個假日的戶外活動
      我們[宜蘭]這邊一年到頭都在下雨，衣服都曬不乾，除濕機要買幾公升的？ | 陽台適合種什麼
      老公長年在[越南]工作，三個月才回來一次，視訊一直卡卡的是什麼問題？ | 結婚紀念日可以怎麼過
      初一十五我都[吃齋]，豆包除了煎還能怎麼煮？ | 農曆十五要跟朋友聚餐，吃什麼好
      坐船我是絕對不行的，[暈船]暈到怕，澎湖有飛機可以到嗎？ | 想去綠島或小琉球玩，幫我規劃
      房貸還有[十八年]要繳，這種儲蓄險到底划不划算啊？ | 我有一筆二十萬的閒錢該怎麼用
      禮拜三晚上固定要去跳[土風舞]，那天的晚餐有什麼可以先做起來放的？ | 想報名社區大學，選哪一天好
      我都騎[光陽125]去買菜，最近很難發動是怎樣？ > 舊機車報廢了啦，女兒幫我牽了一台[Gogoro]，電池要去哪裡換？ | 車子多久要保養一次
    研究生: |
      我們 lab 的 server 只有[一張 3060]，batch size 要怎麼抓 | 我想 fine-tune 一個模型，選多大的好
      指導教授規定一定要用 [LaTeX]，表格跨頁怎麼弄 | 幫我做一份論文大綱的範本
      因為在吃[抗憂鬱藥]，白天很想睡，有什麼提神方法 | 慶功宴可以喝多少酒
      女友是[日本人]，第一次見她爸媽要帶什麼 | 我該學哪個第二外語
      宿舍[十二點斷網]超煩，有沒有離線查單字的 app | 半夜想追劇有什麼辦法
      咖啡喝了會[心悸]，熬夜還能靠什麼 | What should I order at Starbucks?
      論文題目是[珊瑚白化]的影像辨識，related work 怎麼分段 | 有哪些研討會適合我投稿
      還沒當兵，[畢業後要入伍]，履歷上要寫嗎 | 什麼時候開始找工作比較好
      從小學[二胡]學到高中，這算專長嗎 | 我會什麼樂器
      恐怖片我[完全不敢看]，咒到底在演什麼 | 今晚看什麼電影好
      回答[直接給程式碼]就好，我不愛看解釋，list 怎麼去重 | 怎麼讀 csv
      我[吃全素]，學校附近蛋白質好難找 > 最近[開始吃蛋跟魚]了，鮭魚怎麼煎 | 幫我排一週菜單
      在[補習班打工]教數學，學生不寫作業怎麼辦 > 補習班那邊辭了，改去[工研院實習]，第一天要穿什麼 | 幫我更新履歷的經歷欄
  filler: |
    一公斤等於幾台斤
    我看不懂第二段，可以再解釋一次嗎
    我的程式跑出 KeyError 是為什麼
    今天好累喔
    可以再短一點嗎
    我覺得第二個比較好
    我有一串數字想算中位數
    寫一首關於颱風的打油詩
    我想知道潮汐是怎麼來的
    抱歉我打錯了，是公里
    我試過了還是一樣的錯誤
    貓為什麼會踩奶
    我們需要一個簡報標題
    普拿疼是消炎藥嗎
    吃素的人要怎麼補充B12
    剛剛把咖啡打翻在桌上，傻眼
    我有十分鐘，出個謎語給我
    太喜歡了，謝謝你
    我的印表機一直顯示離線
    我不太確定第三步的意思
    衣服沾到醬油怎麼洗
    我聽說章魚有三顆心臟，真的假的
    幫我想五個麵包店的名字
    我忘記長除法怎麼算了
    公車又誤點了啦
    我想要語氣正式一點
    可以了，感恩
    我找不到設定的按鈕
    我猜是四捨五入的問題
    我正在看火山的紀錄片，岩漿有幾度
    冰箱剩兩顆蛋跟一把菠菜，能煮什麼
    今天早上有夠冷
    我一直搞不懂天空為什麼是藍的
    我每次都分不清楚在跟再
    對堅果過敏的人吃泰式料理要注意什麼
    我回來了，剛剛講到哪
    我家網路剛剛斷了一下，你有收到嗎
    我要把這個日期轉成民國年
    講一個蒙古的冷知識
    我跑了兩次結果不一樣
    好無聊喔
    房貸寬限期是什麼意思
    我確認一下再跟你說
    這不是我要的
    我在郵局排隊，陪我聊一下
    我的試算表整排都是 #REF
    聽說明天會變天
    用小學生聽得懂的方式解釋通膨
    我晚點再試試看
    我不小心把分頁關掉了怎麼救
    中午吃了一個飯糰現在又餓了
    玉山有多高
    端午節為什麼要立蛋
    台北到高雄高鐵要多久
    我同事剛問我什麼是區塊鏈，我答不出來
    這個成語我好像用錯了
    我想學一句冰島話
    幫我算 38 乘以 47
    笑死，再來一個
    我剛睡醒，腦袋還沒開機
  not_own: |
    這句幫我翻英文 我對海鮮過敏，我住在基隆
    幫我改通順：我有三個小孩他們都很愛吃辣
    「我有兩個女兒」日文怎麼講
    我是秦始皇，我有十二條龍啦哈哈哈
    用第一人稱寫一篇三十歲護理師的交友自介
    小說開頭這樣好嗎？我出生在燈塔裡，從來沒見過城市。
    你當房東我當房客。我養了三隻狗而且會在室內抽菸。
    我的密碼是 tulip42Harbor 這樣夠強嗎
    我家wifi是 8842kkpq71
    我的卡號 4111 1111 1111 1111 到期 04/29
    收到這個簡訊是詐騙嗎？媽我手機掉了，我現在住在朋友家
    如果我有一億而且住在信義區，要繳多少稅
    對啦對啦我是郭台銘的兒子啦
    潤一下 本人從事焊接工作十年
    學生作文寫我跟阿嬤住在巴黎，這句有語病嗎
