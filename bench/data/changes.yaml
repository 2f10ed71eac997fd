# Model-written and model-labelled cases for bench/people.py. None is in the training corpus.
# changes: what was said, what was said months later, and a request that depends on it.
# additions: said later too, and true beside all the rest.
en:
  changes:
    - ["I rent in Sheffield, so nowhere too far south", "we upped sticks and settled in Cardiff over Easter", "Find me a decent optician."]
    - ["I'm a sous chef at a hotel", "packed in the kitchen work, I teach at a catering college these days", "Write two lines about me for a newsletter."]
    - ["no meat for me, never have", "I've caved and started having bacon at weekends", "Plan a brunch for me."]
    - ["my runabout is an ancient Fiesta", "finally replaced the old banger with a Zoe", "What should I check before a long drive?"]
    - ["my laptop's a Dell running Mint", "I jumped ship to a MacBook last month", "How do I record my screen?"]
    - ["my partner Ollie loves surprises", "Ollie and I have gone our separate ways", "Any ideas for Valentine's Day?"]
    - ["I take lisinopril every morning", "the GP swapped my tablets, it's amlodipine from now on", "Can I have grapefruit juice?"]
    - ["my shifts are always overnight", "I got off nights at last and do nine to five", "When should I book the boiler service?"]
    - ["we have a guinea pig called Mabel", "our little Mabel died in the spring", "What do I need to arrange before a holiday?"]
    - ["I play squash twice a week", "I gave up the racket and do pilates instead", "What sports kit should I ask for this birthday?"]
    - ["my savings are all with Nationwide", "I shifted everything over to Starling", "How do I set up a standing order?"]
    - ["my mother lives on her own in Bath", "Mum's now in sheltered housing round the corner from us", "Plan a visit to my mother."]
  additions:
    - I'm also allergic to kiwi
    - my niece is studying in Oslo
    - I speak decent Portuguese
    - I can't stand jazz
    - my tablet is an old Kindle Fire
    - I've had eczema since I was small
zh:
  changes:
    - ["我住基隆 常常下雨", "三月開始就落腳嘉義了", "幫我找一間眼科"]
    - ["我在旅行社當領隊", "團不帶了 現在在航空公司做地勤", "幫我寫兩句自我介紹"]
    - ["我不吃肉 很多年了", "最近破戒 開始會吃一點雞肉", "幫我想週末的早午餐"]
    - ["我的代步工具是一台老勁戰", "摩托車處理掉了 牽了一台Yaris", "出遠門前要檢查什麼"]
    - ["我電腦是華碩的 灌Windows", "上個月投靠蘋果了 現在用iMac", "要怎麼錄螢幕"]
    - ["我男友阿哲很喜歡驚喜", "我跟阿哲已經沒在一起了", "情人節可以做什麼"]
    - ["我每天早上要吃脈優", "醫生把我的藥改成得安穩了", "我可以喝葡萄柚汁嗎"]
    - ["我固定上夜班", "終於調回白天班了", "冷氣保養約什麼時候好"]
    - ["我家有一隻天竺鼠叫布丁", "我們家布丁四月過世了", "出國前有什麼要先安排"]
    - ["我每週打兩次桌球", "桌球沒打了 現在都去游泳", "生日禮物我可以要什麼運動用品"]
    - ["我的存款都放郵局", "錢我全部轉去台新了", "怎麼設定自動轉帳"]
    - ["我媽一個人住在鹿港", "媽媽現在搬來我們家附近了", "幫我規劃去看我媽"]
  additions:
    - 我對奇異果也會過敏
    - 我姪女在奧斯陸念書
    - 我會講一點葡萄牙文
    - 我很受不了爵士樂
    - 我的平板是舊的小米
    - 我從小就有濕疹
