fact: |
  The retro is at 4
  The sync is at 11
  The team meeting is on Tuesday
  The review is at 2pm on Thursdays
  The lecture is in room 12
  Yoga is in studio 2
  The seminar is in Hall B
  The workshop is on 9 May
  The wedding is in September
  The audit is in March
  The demo is on the 14th
  The conference is in Lisbon
  The daily call is at 8:30
  The bakery opens at 7
  The pool closes at 9
  My piano lesson is on Wednesday
  My locker is number 18
  My desk is on the third floor
  Rui is the product owner
  Mei is the treasurer
  Olaf is the site foreman
  Dana is our accountant
  Sam is the release manager
  Kim is the head chef
  Noor is my line manager
  The captain is Jo
  The owner is Luis
  I work at Siemens now
  I now work for the council
  We're on version 7
  The plan costs 20 dollars
  The limit is 50
  The discount is 15%
  The password policy is twelve characters
  The venue is the town hall
  例會在週二
  周会在周四下午
  晨會是八點半
  課在十二號教室
  瑜伽在二號教室
  工作坊在五月九日
  婚禮在九月
  稽核在三月
  研討會在高雄
  麵包店七點開門
  泳池九點關門
  店十點打烊
  我的鋼琴課在星期三
  我的置物櫃是 18 號
  我的座位在三樓
  阿瑞是產品負責人
  小梅是出納
  老欧是工地主任
  隊長是阿喬
  我現在在鴻海上班
  我現在在市公所工作
  我目前在银行任职
  我們現在用第七版
  方案一個月六百
  上限是 50
  折扣是八五折
  場地是市民活動中心
