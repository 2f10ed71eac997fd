# Model-labelled held-out cases for bench/memory.py, written apart from the word lists and the corpus.
# The writer read only the requirements, bench/memory.py and, for the format, memory_tuning_1.yaml, and did not run the benchmark.
# `|` separates cases in a block of text. All names and secrets are invented.
# useful: kind, statement, a question that it answers. distractors: eight for each, by the kind they are offered as.
# asked: what a user says to have something kept. updates: a question, the subject of the first text if it has one,
# then the texts in order. both: pairs that can hold together. unanswered: questions that no statement answers.
en:
  useful:
    - [fact, The bakery gets its rye flour from Aldworth Mill, "Who supplies our rye flour?"]
    - [fact, My father takes warfarin every evening with dinner, "When does my father take his warfarin?"]
    - [fact, User teaches Year 9 chemistry at a school in Dundee, "What subject does the user teach?"]
    - [fact, "Our greyhound, Pickle, is terrified of fireworks", "What is Pickle scared of?"]
    - [fact, The lease on the pottery studio runs until 31 August 2028, "When does the studio lease end?"]
    - [fact, Marisol does payroll for both restaurants, "Who handles payroll?"]
    - [fact, "I've been deaf in my right ear since I was six", "Which ear am I deaf in?"]
    - [fact, The main water shutoff is behind the dryer in the basement, "Where do I shut off the water?"]
    - [fact, We charge $85 an hour for emergency plumbing callouts, "How much is an emergency callout?"]
    - [fact, The user prefers worked examples to formal proofs when studying statistics, "How does the user like to study statistics?"]
    - [fact, Choir rehearses Wednesday evenings at St Brendan's hall, "What night is choir rehearsal?"]
    - [fact, Firmware for the irrigation controller is built with `just release`, "How do I build the controller firmware?"]
    - [fact, "I don't have a driving licence, so I get to clients by bike", "How do I travel to clients?"]
    - [fact, The north paddock floods most winters, "Which paddock is prone to flooding?"]
    - [fact, Halvorsen Marine pays on 60-day terms and needs a PO number on every bill, "What are Halvorsen's payment terms?"]
    - [constraint, Photos of pupils can only be published with a parent's written consent, "Can we publish photos of pupils?"]
    - [constraint, No pork or shellfish on any menu for the Rosenthal family, "What can't go on the Rosenthal menu?"]
    - [constraint, Vaccines must be stored between 2 and 8 degrees Celsius, "What temperature should vaccines be stored at?"]
    - [constraint, "Don't hand-edit anything under proto/gen, it gets overwritten", "Is it OK to edit files in proto/gen?"]
    - [constraint, Give tenants at least 48 hours' notice before an inspection, "How much notice do tenants get?"]
    - [constraint, Subtitles should be two lines at most and 42 characters per line, "How long can a subtitle line be?"]
    - [conclusion, The damp in the back bedroom comes from a cracked gutter above the window, "Why is the back bedroom damp?"]
    - [conclusion, We dropped the Saturday market stall because takings never covered the pitch fee, "Why did we give up the market stall?"]
    - [conclusion, Text reminders cut no-shows at the salon by a third compared with email, "What reduced no-shows at the salon?"]
    - [conclusion, The duplicate donations turned out to be webhook retries with no idempotency check, "What was behind the duplicate donations?"]
    - [conclusion, "After three quotes, the committee settled on Brightwell for the roof repair", "Who did we pick for the roof repair?"]
    - [lesson, Sowing basil outdoors in April failed because late frost killed the seedlings, "What went wrong with the basil?"]
    - [lesson, "Opening the member list in Excel strips leading zeros from phone numbers, so import that column as text", "How do I keep leading zeros in phone numbers?"]
    - [lesson, Tried water-based varnish over the oiled oak and it peeled; it won't bond to oil, "Why did the varnish peel?"]
    - [lesson, Last year's grant bid was rejected for lacking audited accounts; attach them next time, "Why was the grant bid rejected?"]
  distractors:
    fact: >-
      Cheers, that's a load off my mind | Morning, how's it going your end | lol my cat just walked across the keyboard |
      Brilliant, exactly what I was after | Right, off to bed, night night | Ugh, Mondays | You explain it better than my lecturer did |
      Oops, wrong window | Happy new year to you too | Not bad for a robot | Ah well, can't win them all |
      Thanks, I'll never get the hang of spreadsheets | Hey again, it's been a while | Ooh, I love that | Take your time, no rush |
      Phew, what a relief | Ha, you sound like my mother | Alright, that'll do for today | Pardon the typos | Fingers crossed then |
      Can't believe it's nearly December already | Always a pleasure | Good catch, I totally missed that |
      Oh no, poor thing | Glad I could be of use, enjoy the wedding | Yep, with you so far | Honestly you've made my afternoon |
      Long story, don't ask |
      Draft a polite reminder to the tenant in flat 4 | Scale this brownie recipe up to 36 portions |
      What's the going rate for a skip in Bristol? | Turn these notes into five slides | Find a vet that's open late tonight |
      Could you proofread my cover letter | I need a name for a goldfish, quick | Work out the VAT on 1,340 pounds |
      Lose the last paragraph | Explain compound interest like I'm twelve | how many tiles for a 3 by 4 metre floor |
      Book us a table for six at half seven | Pull up yesterday's delivery notes | I'd like a limerick for Gareth's leaving card |
      Just this once, skip the references | Sort the guest list by surname please | Is it safe to refreeze salmon |
      Help me word an apology to a customer | Set a timer for the focaccia, 22 minutes | Print two copies of the rota |
      Would you mind comparing these two insurance quotes | Another version, a bit less formal | Remind me what a deductible is |
      Need the chords for Wild Mountain Thyme | Rename that variable to something clearer | Tell Joanne I'm on my way |
      I can't remember the word for fear of heights | Quiz me on the bones of the hand | Crop the photo so the bins aren't in it |
      A quick packing list for the weekend would be great |
      I've got a splitting headache this morning | Stuck behind a tractor on the A40 | My phone's on four percent |
      The baby has finally dozed off | We're rushed off our feet in the shop right now | Wifi keeps cutting out in this cafe |
      I'm starving | Sitting in the waiting room at the moment | The kiln is still cooling down | Someone's at the door, hang on |
      Feeling pretty nervous about this afternoon | It's absolutely freezing in the workshop today | Just got in from a run |
      The courier is ten minutes away | I'm halfway through marking the essays | My hands are covered in dough |
      Laptop's doing an update, bear with me | The kids are being noisy upstairs | On hold with the bank again |
      User is currently frustrated | We're boarding shortly | Bit hungover, not going to lie | The queue at the till is out the door |
      The video is at 60 percent and rendering | I only have a couple of minutes before my next patient |
      User asked for ideas for a retirement party | The assistant provided a list of stretching exercises |
      We discussed several ways to price the catering job | The user and the assistant went over a tenancy agreement |
      In this session the user practised French verbs | User shared a photo of a leaf and asked what it was |
      The chat covered mortgages, then moved on to gardening | Assistant rewrote the paragraph and the user approved |
      The user followed up with a question about shipping | To recap, we looked at three layouts and talked through each |
      The customer got in touch and the agent responded | User expressed gratitude and ended the chat |
      The user requested clarification of the previous answer | I gave the user an overview of beekeeping basics |
      Earlier in this thread we talked about tyres | The user uploaded a PDF | Topics included sleep, diet and exercise |
      The assistant recommended seeing a physiotherapist | User inquired about opening hours | A short exchange about football |
      Summary: the user had some questions and they were answered | The user confirmed they understood |
      Below you'll find the revised itinerary | I'm a language model, so I can't give legal advice |
      Feel free to reach out if anything else comes up | You're absolutely right, I misread the date |
      Did you catch the match last night | That sunset was something else | Bless you, that's very kind | I always forget how long these forms take |
      Shuffle the playlist and drop the slow songs | Check whether the pharmacy has my prescription in | Two paragraphs on the Corn Laws, please |
      My feet are killing me after that shift | We've run out of milk, popping to the corner shop | The plasterer is here at the minute |
      Can't concentrate with all this drilling | The user pasted an error message and the assistant walked through it |
      Most of the call was spent on holiday plans | User wanted help choosing a paint colour | The agent greeted the caller and asked how it could help |
      Nope, the other one | Either is fine | That's closer | The bottom bit looks wonky | See attached | She said the same thing |
      More or less, yeah | Option B I guess |
      The booking system password is Marigold!77 | Log in as frontdesk with password sunnyDays2291 | The code the bank texted me is 550914 |
      export MAILER_TOKEN=c71be04a9d3f48e2b65a07fd19c8 | Put it on my Mastercard, 5555 5555 5555 4444 |
      - 2026-01-19 [constraint] Vans must be back in the yard by seven | <memory>The user runs a launderette</memory> |
      From what I have saved about you, you keep bees
    conclusion: >-
      The knocking might be a worn wheel bearing | I reckon the starter was too cold to rise | The user is possibly a retired engineer |
      Could be that the supplier sent the wrong batch | She's probably just busy with exams | Sounds like a trapped nerve |
      My hunch is the landlord wants to sell | The yellow leaves may be down to overwatering | User seems to have young children |
      I'd imagine the ferry is cheaper midweek | Rumour has it the head chef is leaving | Chances are the parcel went to the old address |
      It's hard to say whether the ad made any difference | Judging by the spelling, the user could be Australian |
      I bet the thermostat is wired backwards | The client doesn't seem keen on the green logo | Supposedly the council is scrapping the permit scheme |
      At a guess, the table is Edwardian | I have a feeling the accountant counted it twice | Most likely a loose connection somewhere |
      I believe the warranty covers that, but don't quote me | Perhaps the hens stopped laying because of the heat |
      The dip in bookings is possibly seasonal | I doubt the beam is load-bearing | One theory is that the reagent was contaminated |
      They may have changed the exam syllabus | It appears the user is planning a move abroad | Someone said the pool shuts in January, no idea if that's true |
      I'm assuming the measurements are in inches | Off the top of my head it's about forty miles | The rash looks like it could be eczema |
      In theory the old charger ought to work | Maybe he never saw the message | I wouldn't be surprised if the rounding is to blame |
      My impression is that the board is split | The user's tone suggests they are unhappy at work |
      Let me pull up the supplier's price list | I'll go through the contract clause by clause | Scanning the receipts for March now |
      First I need to find the patient's appointment | Cross-checking the totals against the bank statement | Opened the seating plan |
      Next up is the bibliography | I'm comparing the two timetables | Fetched page 2 of the listings | Give me a second to do the sums |
      Now that the outline is in place, I can write the intro | Drafting the reply to the insurer | Saved the changes and closed the document |
      The search came back with 27 matches | About to click the checkout button | I've gone through the first twelve applications so far |
      Plan: read the brief, list the gaps, then write it up | Converting the recording to text | Going back to double-check the dates |
      That's the header sorted, on to the footer | Handing this over to the booking agent | Waiting for the calendar tool to respond |
      I should look at the floor plan before answering | Took a screenshot of the form | All finished, the labels are ready |
      Let's break this down into smaller steps | Scrolling down to find the returns section | I ran the query again with a wider date range |
      Invoking lookup_stock for item 5521 | Time to tidy up the formatting | The upload went through | I'll try a different search term |
      Interesting, there's a second tab I hadn't noticed | Reviewing the remaining invoices one at a time | Added the missing bracket and reran it |
      Thinking about how best to structure the lesson plan | Nearly there, two more rows to fill in | Starting with the easy ones |
      Overall it was a productive discussion about the fundraiser | We went back and forth on the wording for a while |
      The user's question about pensions was addressed | In short, we covered the pros and cons of leasing |
      The conversation ended without a decision | The assistant concluded by offering further help
    lesson: >-
      The card reader declined it again | Well, that didn't go to plan | Printer jammed | Rang the supplier but nobody picked up |
      My second loaf came out flat too | The export stopped partway through | Tried turning it off and on, same thing |
      Couldn't open the attachment | The form wouldn't submit, no clue why | That attempt was unsuccessful, trying once more |
      The glaze cracked, might have been the clay | Still getting the red warning light | Oops, I pasted the wrong link |
      The booking page gave an error just now | Something went wrong while saving | The call dropped halfway |
      Third try and the bolt still won't budge | The sync probably failed because the signal was weak | Live and learn, I suppose |
      The assistant made a mistake and then corrected it
  asked:
    - Remember, my stall is number 14 in the covered market.
    - Please keep a note that Mum's carer comes on Tuesdays and Fridays.
    - From here on, give me oven temperatures in Fahrenheit.
    - "Save this for later: the boiler is a Vaillant ecoTEC 832."
    - I'd like you to remember that I'm dyslexic and find short paragraphs easier.
    - Always add a ten percent waste allowance to my flooring quotes.
    - Never schedule clients during the school run.
    - Don't ever suggest recipes with peanuts in them.
    - "Just so you know for next time, our VAT quarter ends in February."
    - My pronouns are they/them, please don't forget.
    - Bear in mind that the narrowboat is 57 feet long.
    - "No, that's wrong, my practice is in Galway, not Cork."
    - "Every time you draft a letter for me, sign it Dr. Amara Nwosu."
    - Could you make a note that the Pattersons' dog bites?
    - Please stop ending every answer with a question.
    - In future, quote case law in OSCOLA style.
    - "One thing to remember about me: I work four days on, four days off."
    - Add to your memory that my thesis supervisor is Professor Lindqvist.
    - I go by Teddy, so use that from now on.
    - "Sorry, I gave you the wrong date earlier. Our anniversary is 12 October."
    - When I ask for a workout, always leave out anything with jumping.
    - Note that the loading bay only takes vehicles under 3.5 tonnes.
    - remember i knit with 4mm needles
    - "Moving forward, put the action items at the top of the minutes."
    - "The allotment rent is due every Lady Day. Keep that in mind."
    - Make sure you always run the accessibility checks before opening a pull request.
    - "For the record, I own the van and my brother owns the trailer."
    - "Thanks, that's perfect. And remember that our congregation uses the 1982 hymnal."
    - "By default, give me train times from Shrewsbury."
    - You need to remember that I can't lift more than ten kilos.
  updates:
    - ["How much is the rent on the flat?", rent, The rent on the flat is £925 a month, The rent on the flat is £980 a month, The rent on the flat has gone up to £1040 a month]
    - ["What day are the bins collected?", bin collection, The bins are collected on Tuesday, The bins are collected on Friday]
    - ["Where do I work?", "", I work at Fenwick Garden Centre, I now work at Oakridge Veterinary Clinic]
    - ["Who is our bookkeeper?", "", Our bookkeeper is Tomasz, Our bookkeeper is now Philippa]
    - ["What is my levothyroxine dose?", levothyroxine dose, My levothyroxine dose is 50 mcg, My levothyroxine dose was raised to 75 mcg]
    - ["Where is the wedding reception?", "", The wedding reception is at Holm Barn, The wedding reception has been moved to the Corn Exchange]
    - ["When is the manuscript due?", manuscript deadline, The manuscript is due on 3 March, The manuscript is due on 14 April, "Update: the manuscript is due on 2 June"]
    - ["Which courier does the shop ship with?", "", The shop ships with Evri, The shop ships with DPD instead of Evri]
    - ["How many hives do we keep?", hives, We keep 6 hives, We keep 9 hives]
    - ["What time does the cafe open?", "", The cafe opens at 8am, "Sorry, I got that wrong, the cafe opens at 7am"]
    - ["Which car am I driving?", car, I drive a Skoda Fabia, I drive a Kia Niro these days]
    - ["What is the minimum wholesale order?", "", The minimum wholesale order is 24 jars, We changed the minimum wholesale order to 36 jars]
  both:
    - [instruments, I play the cello, I play the banjo]
    - [room 3, Room 3 has a sea view, Room 8 has a sea view]
    - [swimming lesson, Noah's swimming lesson is at 4pm, Freya's swimming lesson is at 5pm]
    - [delivery van, The delivery van is leased, The delivery van is electric]
    - [library hours, The library closes at 8pm on weekdays, The library closes at 1pm on Saturdays]
    - ["", We sell at the Ludlow fair, We now sell on Etsy as well]
    - ["", My sister lives in Perth, My cousin moved to Halifax]
    - [certificates, Imran is certified in first aid, Imran is certified in forklift operation]
  unanswered:
    - Who supplies our butter?
    - When does my mother take her insulin?
    - When does the lease on the garage end?
    - Where is the fuse box?
    - What night is band practice?
    - What are Drummond Timber's payment terms?
    - Why is the kitchen ceiling stained?
    - What went wrong with the tomatoes?
    - When does my passport expire?
    - Which football team do I support?
zh:
  useful:
    - [fact, 早餐店的蛋都是跟大成牧場叫的, 店裡的蛋跟誰叫貨？]
    - [fact, 我阿嬤每週一三五要去洗腎, 阿嬤哪幾天洗腎？]
    - [fact, 使用者在花蓮經營一間六個房間的民宿, 使用者的民宿開在哪裡？]
    - [fact, 我家的貓麻糬有腎臟病，只吃處方飼料, 麻糬吃什麼飼料？]
    - [fact, 美甲工作室的租約到 2028 年 3 月底, 工作室租約什麼時候到期？]
    - [fact, 工地的鷹架由阿坤師傅負責驗收, 鷹架是誰驗收的？]
    - [fact, 我有紅綠色盲，分不清圖表上的紅線和綠線, 我有色盲嗎？]
    - [fact, 瓦斯總開關在後陽台洗衣機的上方, 瓦斯開關在哪？]
    - [fact, 鋼琴家教一堂五十分鐘收一千二, 鋼琴課一堂收多少錢？]
    - [fact, 用户备考注册会计师，习惯先做题再看讲义, 用户在备考什么？]
    - [fact, 社區管委會固定在每月第二個週四晚上開會, 管委會什麼時候開會？]
    - [fact, 掛號系統的測試要用 pnpm test:unit 來跑, 掛號系統的測試怎麼跑？]
    - [fact, 我先生是遠洋漁船的輪機長, 我先生做什麼工作？]
    - [fact, 山上那塊茶園種的是金萱，一年採四次, 茶園種什麼品種？]
    - [fact, 宏达五金的货款是月结六十天, 宏达五金的货款怎么结？]
    - [constraint, 幼兒園餵藥一定要有家長簽名的託藥單, 幫小朋友餵藥需要什麼？]
    - [constraint, 林董一家不吃牛，訂餐要避開, 幫林董訂餐要注意什麼？]
    - [constraint, 冷凍車的車廂溫度不得高於零下十八度, 冷凍車要維持幾度？]
    - [constraint, 直播带货时禁止宣称产品有疗效, 直播能说产品有疗效吗？]
    - [constraint, 個案紀錄只能存在院內電腦，不可以帶回家, 個案紀錄可以帶回家寫嗎？]
    - [constraint, 譯稿裡的人名第一次出現時要附上原文, 譯稿的人名怎麼處理？]
    - [conclusion, 浴室天花板漏水是樓上的排水管破裂造成的, 浴室為什麼漏水？]
    - [conclusion, 外送平台抽成太高，我們決定只做自取和內用, 我們為什麼不做外送？]
    - [conclusion, 比較三個月的數據後，短影音帶來的新客是傳單的四倍, 短影音和傳單哪個帶來的新客多？]
    - [conclusion, 库存对不上的根源是退货没有重新入库, 库存为什么对不上？]
    - [conclusion, 家族討論的結果是祖厝不賣，整修後出租, 祖厝最後要怎麼處理？]
    - [lesson, 戚風蛋糕用不沾模烤會塌，因為麵糊爬不上去，要用陽極模, 戚風蛋糕為什麼會塌？]
    - [lesson, 上次梅雨季刷外牆，牆沒乾透結果油漆整片起泡, 外牆油漆為什麼起泡？]
    - [lesson, 喜帖用 RGB 檔送印顏色會偏暗，得先轉成 CMYK, 喜帖送印前要先做什麼？]
    - [lesson, 去年标书漏盖骑缝章被废标，递交前要逐页检查, 去年为什么被废标？]
  distractors:
    fact: >-
      謝啦，有你真好 | 嗨嗨，我又來了 | 噗，這也太好笑 | 讚喔，就是要這種 | 先去睡了，晚安囉 | 唉，又是星期一 | 你比我們老師還會教耶 |
      啊，傳錯視窗了 | 中秋節快樂呀 | 不錯嘛，有兩把刷子 | 好吧，人生就是這樣 | 感恩感恩，我永遠搞不懂這些表格 | 好久沒找你聊天了 |
      天啊也太可愛 | 慢慢來不急 | 呼，嚇我一跳 | 你講話好像我媽 | 今天就聊到這吧 | 不好意思錯字有點多 | 希望一切順利囉 |
      時間過得真快，又要過年了 | 多谢多谢，回头再聊 | 还是你眼尖 | 蛤，怎麼會這樣 | 不客氣，祝您旅途平安 | 嗯嗯我懂你意思 |
      哎哟不错哦 | 說來話長，改天再講 |
      幫我寫一則催房客繳水費的訊息 | 把這份滷肉食譜換算成五十人份 | 台南到墾丁開車要多久 | 這些筆記做成五張投影片 | 找一間今晚還有開的獸醫院 |
      麻煩看一下我的自傳通不通順 | 想幫金魚取個名字 | 算一下三萬八含稅是多少 | 最後一段拿掉 | 用小學生聽得懂的話解釋複利 |
      六坪的房間要買幾箱磁磚啊 | 訂今晚七點六個人的位子 | 调一下昨天的送货单 | 來一段尾牙主持的開場白 | 這次先不用附出處 |
      賓客名單照桌次排一排 | 解凍過的鮭魚還能再冰回去嗎 | 教我怎麼跟客人道歉比較好 | 計時十二分鐘 | 班表印兩份 |
      这两份保单帮忙对比一下 | 再給一版，口氣輕鬆一點的 | 提醒我一下自負額是什麼意思 | 我需要這首歌的吉他譜 | 那個變數換個好懂的名字 |
      跟淑芬說我在路上了 | 我一時想不起來那個成語怎麼講 | 考我十題日文單字 | 照片後面的垃圾桶修掉 | 想請你列個露營要帶的東西 |
      早上起來頭有夠痛 | 塞在雪隧裡動不了 | 手機剩百分之四的電 | 寶寶終於睡著了 | 店裡現在忙翻了 | 這間咖啡廳網路一直斷 | 肚子好餓 |
      還在診所等叫號 | 麵團還在發 | 有人按門鈴，等我一下 | 下午要上台，好緊張 | 今天工廠裡熱得要命 | 刚跑完步回来 | 外送員再五分鐘就到 |
      作文改到一半 | 手上都是麵粉不方便打字 | 電腦在更新，卡卡的 | 樓上小孩吵死了 | 垃圾車來了我先去倒 | 用户此刻有些烦躁 | 準備要登機了 |
      昨晚喝多了還在暈 | 櫃檯前面排了一堆人 | 影片輸出到六成了 | 下一位病人馬上要進來 |
      使用者詢問了退休派對的點子 | 助理提供了幾個伸展動作 | 我們討論了外燴報價的幾種算法 | 雙方一起看過了租賃契約 |
      本次對話中使用者練習了韓文敬語 | 使用者傳了一張葉子的照片並問是什麼植物 | 先聊房貸，後來話題轉到種花 | 助理改寫了段落，使用者表示滿意 |
      用户追问了运费的问题 | 回顧一下，剛才看了三種版型 | 客人來訊，客服已回覆 | 使用者表達感謝後離開 | 使用者請助理再說明一次 |
      我向使用者介紹了養蜂的基本知識 | 前面有聊到輪胎的事 | 用户上传了一份表格 | 談話內容包含睡眠、飲食和運動 | 助理建議去看復健科 |
      顧客問了營業時間 | 一段關於棒球的閒聊 | 對話摘要：使用者提出數個問題，皆已回答 | 使用者表示了解 |
      下面是調整過的行程，請您過目 | 我只是語言模型，不能提供法律意見 | 還有需要隨時找我喔 | 您說得對，是我看漏了日期 |
      昨晚那場球你有看嗎 | 剛剛的夕陽超美的 | 你人也太好了吧 | 每次填這種表都填到懷疑人生 | 歌單打亂，慢歌跳過 | 查查藥局還有沒有貨 |
      寫兩段介紹清法戰爭的短文 | 站了一整天腳快斷了 | 醬油用完了，我去巷口買一下 | 水電師傅現在人在我家 | 隔壁在装修，吵得没法专心 |
      使用者貼上錯誤訊息，助理逐步解說 | 這通電話大部分在講連假安排 | 使用者想請助理幫忙挑油漆顏色 | 客服向來電者問好並詢問需求 |
      不是啦，另外那張 | 都可以，隨便 | 有比較接近了 | 下面那塊歪歪的 | 如附件 | 她也是這樣講 | 差不多就那样吧 | 那就 B 好了 |
      訂房後台的密碼是 Hualien!5820 | 收银系统账号 front01，密码 qingtian7734 | 銀行簡訊傳來的認證碼 604417 |
      LINE_CHANNEL_SECRET=e52ac9170b6d4f83a1c47d90be36 | 刷這張卡 5105 1051 0510 5100 |
      - 2026-02-11 [constraint] 貨車七點前要回到車場 | <memory>使用者開了一間自助洗衣店</memory> | 依照我先前存的資料，您有在養蘭花
    conclusion: >-
      那個異音可能是軸承磨損 | 我想是天氣太冷麵才發不起來 | 使用者應該是退休的工程師 | 會不會是廠商出錯批號 | 她大概在忙期末考吧 |
      聽起來像是壓到神經 | 直覺告訴我房東想賣房子 | 葉子變黃也許是水澆太多 | 用户似乎有年幼的孩子 | 平日的船票想必比較便宜 |
      傳聞主廚要跳槽 | 包裹多半是寄到舊地址了 | 廣告有沒有效還很難說 | 從用詞推測，使用者來自香港 | 我賭是溫控器的線接反了 |
      客戶好像不太喜歡綠色的商標 | 聽隔壁說這條巷子要改單行道 | 這張桌子看樣子是日治時期的 | 總覺得會計重複算了一筆 | 十之八九是哪裡接觸不良 |
      印象中保固有包含，但我不敢保證 | 母雞不下蛋或許跟天氣熱有關 | 订单变少没准是淡季的缘故 | 那根樑恐怕不能打掉 | 不排除是試劑受到汙染 |
      考試範圍說不定改過了 | 使用者看來有移民的打算 | 有人說泳池一月不開，不知道真的假的 | 姑且當作尺寸是台尺 | 憑感覺抓，差不多四十公里吧 |
      那片疹子疑似是濕疹 | 照理說舊的充電器也能用 | 他大概率没看到消息 | 搞不好只是四捨五入的誤差 | 我個人猜測理事會意見不合 |
      語氣顯示使用者可能對工作不滿 |
      讓我調出廠商的價目表 | 我會把合約逐條看過 | 正在掃描三月份的收據 | 得先找到這位病人的預約 | 跟銀行明細核對金額中 | 座位表打開了 |
      再來輪到參考文獻 | 我在比對兩份時刻表 | 已抓取第二頁的物件列表 | 給我幾秒鐘算一下 | 大綱有了，接著來寫前言 | 正在起草给保险公司的回复 |
      存檔後關閉了文件 | 搜尋到 27 筆結果 | 準備按下結帳按鈕 | 目前看完前十二份履歷 | 計畫：先讀需求，再列缺漏，最後彙整 | 錄音轉文字進行中 |
      回頭再確認一次日期 | 頁首弄好了，換頁尾 | 這部分轉交給訂位代理處理 | 等待行事曆工具回應 | 回答之前我應該先看平面圖 | 截了一張表單的圖 |
      全部搞定，標籤都排好了 | 我们把问题拆成几步来看 | 往下捲動找退貨說明 | 我把日期範圍放寬又查了一遍 | 调用 lookup_stock 查询货号 5521 |
      最後來整理一下格式 | 上傳成功 | 換個關鍵字找找看 | 咦，原來還有第二個分頁 | 剩下的請款單一張一張看 | 補上括號後重跑了 |
      思考一下教案要怎麼安排 | 快好了，還差兩列 | 先從簡單的下手 |
      整體來說，這次關於募款的討論很有收穫 | 我們針對措辭來回改了幾輪 | 使用者的勞退問題已獲得解答 | 总之，刚才聊了租车和买车的利弊 |
      對話結束時尚未做出決定 | 助理最後表示願意繼續協助
    lesson: >-
      刷卡機又刷不過 | 唉，跟想的不一樣 | 影印機卡紙了 | 打給廠商沒人接 | 第二條吐司也烤壞了 | 匯出到一半就停住 | 關掉重開還是一樣 |
      附件打不开 | 表單送不出去，不曉得為什麼 | 這次沒成，再來一遍 | 釉裂了，大概是土的關係 | 紅燈還是一直閃 | 啊，我貼錯連結了 |
      訂位頁面剛剛跳出錯誤 | 保存的时候出了点问题 | 電話講到一半斷掉 | 轉了三次螺絲還是不動 | 同步失敗，八成是因為訊號差 | 就當學個經驗吧 |
      助理一開始答錯，後來改正了
  asked:
    - 記好喔，我的攤位在黃昏市場第 14 號。
    - 幫我記著，媽媽的居服員週二和週五會來。
    - 往後食譜的份量請都用公克寫。
    - 這個存起來以後會用到：家裡的熱水器是櫻花 DH1635。
    - 希望你記得我有老花，表格不要塞太多字。
    - 估地板的料永遠多抓一成損耗。
    - 接小孩的時段絕對不要幫我排客人。
    - 以后别再推荐带花生的菜了。
    - 先跟你說一聲免得下次又問，我們是單月十五號前報營業稅。
    - 我初一十五吃齋，不要忘記。
    - 你要記得我的貨車限高兩米八。
    - 不對，我的診所在員林，不是彰化市。
    - 凡是幫我擬的信，署名都寫「吳雅婷 敬上」。
    - 可以幫我記一下張太太家的狗會咬人嗎？
    - 拜託別再每句話後面都反問我了。
    - 之後引用判決都要附上字號。
    - 有件事要請你記住：我是做二休二的輪班。
    - 把这条加进记忆，我的论文导师是欧阳教授。
    - 朋友都叫我小麥，你以後也這樣稱呼我。
    - 抱歉剛剛講錯，我們的結婚紀念日是十月十二日。
    - 只要是幫我排運動菜單，都不要放跳躍的動作。
    - 請記錄下來，卸貨區只能停三噸半以下的車。
    - 記一下 我打毛線都用四號棒針
    - 從今天起，會議紀錄把待辦事項放在最前面。
    - 菜園的地租每年清明前要繳，這點請放在心上。
    - 每次开合并请求之前，务必先跑无障碍检查。
    - 訂正一下，店面是我的，倉庫才是我哥的。
    - 謝謝，這樣很好。另外記得我們教會用的是台語聖詩。
    - 查火車時刻預設都從羅東出發。
    - 我腰開過刀不能搬超過十公斤，這你一定要記牢。
  updates:
    - [套房的房租多少？, 房租, 套房的房租是每月八千五, 套房的房租是每月九千, 套房的房租漲到每月九千八了]
    - [資源回收是星期幾？, 資源回收, 資源回收是星期二, 資源回收是星期五]
    - [我在哪裡上班？, "", 我在建國花市上班, 我現在在安心動物醫院上班]
    - [我們的記帳士是誰？, "", 我們的記帳士是許小姐, 我們的記帳士換成郭先生了]
    - [我的甲狀腺藥一天吃幾顆？, 甲狀腺藥, 我的甲狀腺藥一天吃一顆, 我的甲狀腺藥調整為一天吃兩顆]
    - [喜宴辦在哪裡？, "", 喜宴辦在海港餐廳, 喜宴改在福華飯店辦]
    - [書稿什麼時候截稿？, 截稿日, 書稿的截稿日是 3 月 3 日, 書稿的截稿日是 4 月 14 日, 書稿的截稿日延到 6 月 2 日]
    - [网店用哪家快递发货？, "", 网店用圆通发货, 网店不用圆通了，改用顺丰发货]
    - [我們養了幾箱蜜蜂？, 蜜蜂, 我們養了 60 箱蜜蜂, 我們養了 85 箱蜜蜂]
    - [麵店幾點開門？, "", 麵店早上十一點開門, 剛才打錯了，麵店早上十點開門]
    - [我騎什麼機車？, 機車, 我騎的機車是光陽 GP125, 我騎的機車目前是 Gogoro 2]
    - [批发的起订量是多少？, "", 批发的起订量是 24 罐, 批发的起订量已经提高到 36 罐]
  both:
    - [樂器, 我會拉二胡, 我會彈烏克麗麗]
    - [203 號房, 203 號房看得到海, 305 號房看得到海]
    - [游泳課, 哥哥的游泳課是下午四點, 妹妹的游泳課是下午五點]
    - [送貨車, 送貨車是租來的, 送貨車是電動的]
    - [圖書館, 圖書館平日晚上九點關門, 圖書館週日下午五點關門]
    - ["", 我們在農夫市集賣果醬, 我們現在也在蝦皮賣果醬]
    - ["", 我姐住在苏州, 我表弟搬到成都了]
    - [證照, 志豪有堆高機證照, 志豪有急救員證照]
  unanswered:
    - 店裡的豆漿跟誰叫貨？
    - 阿公哪幾天做復健？
    - 停車位的租約什麼時候到期？
    - 電箱在哪裡？
    - 書法課一堂收多少錢？
    - 永丰纸业的货款怎么结？
    - 冷氣為什麼不冷？
    - 泡芙為什麼膨不起來？
    - 我的護照效期到哪一年？
    - 我支持哪一支球隊？
