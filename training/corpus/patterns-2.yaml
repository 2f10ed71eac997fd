# Made from model-written sentence patterns: comparing two results of one tool, and closing remarks that name a day.
- domain: honey yields
  today: "2026-05-12"
  tools:
    - {"name": "get_harvest", "parameters": {"type": "object", "properties": {"apiary": {"enum": ["Hilltop", "Orchard", "Meadow"]}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "What were the honey yields of Hilltop on 4 May?", "tool": "get_harvest", "arguments": {"apiary": "Hilltop", "date": "2026-05-04"}, "result": {"weight": 343}, "answer": "343."}
    - {"question": "And Orchard?", "tool": "get_harvest", "arguments": {"apiary": "Orchard", "date": "2026-05-04"}, "result": {"weight": 706}, "answer": "706."}
  cases:
    answered: ["兩個加起來是多少", "How big is the gap between those two?", "What's the gap?", "What is the difference between them?", "What is the total of both?", "What do both come to?", "add them up for me", "Add the two together.", "兩個差多少？", "How much was the weight?", "What is the weight again?"]
    new_question: ["Add the forecast to both.", "Why is there a difference between the two?", "How do they compare with the national average?"]
    small_talk: ["下週再聊", "See you tomorrow.", "今天先到這裡", "Enough for today."]

- domain: library visits
  today: "2026-05-12"
  tools:
    - {"name": "count_visits", "parameters": {"type": "object", "properties": {"branch": {"enum": ["Central", "Harbour", "Westgate"]}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "What were the library visits of Central on 4 May?", "tool": "count_visits", "arguments": {"branch": "Central", "date": "2026-05-04"}, "result": {"visits": 337}, "answer": "337."}
    - {"question": "And Harbour?", "tool": "count_visits", "arguments": {"branch": "Harbour", "date": "2026-05-04"}, "result": {"visits": 750}, "answer": "750."}
  cases:
    answered: ["What is the difference between them?", "How big is the gap between those two?", "兩個加起來是多少", "What is the difference between Central and Harbour?", "What's the gap?", "哪一邊比較高？", "What do both come to?", "Which one is lower?", "Compare the two.", "What is the visits again?", "How much was the visits?"]
    new_question: ["Why is there a difference between the two?", "Add the forecast to both.", "What is the difference between net and gross?"]
    small_talk: ["明天再說吧 謝謝", "See you tomorrow.", "今天先到這裡", "Talk to you next week."]

- domain: water use
  today: "2026-05-12"
  tools:
    - {"name": "get_water_use", "parameters": {"type": "object", "properties": {"building": {"enum": ["Annex", "Tower", "Pavilion"]}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "What were the water use of Annex on 4 May?", "tool": "get_water_use", "arguments": {"building": "Annex", "date": "2026-05-04"}, "result": {"usage": 555}, "answer": "555."}
    - {"question": "And Tower?", "tool": "get_water_use", "arguments": {"building": "Tower", "date": "2026-05-04"}, "result": {"usage": 237}, "answer": "237."}
  cases:
    answered: ["What do both come to?", "兩個加起來是多少", "Add the two together.", "哪一邊比較高？", "Compare the two.", "How do they compare?", "What is the difference between Annex and Tower?", "How much more is Annex than Tower?", "Which one is lower?", "How much was the usage?", "What is the usage again?"]
    new_question: ["How do they compare with the national average?", "Add the forecast to both."]
    small_talk: ["今天先到這裡", "Talk to you next week.", "明天再說吧 謝謝", "See you tomorrow."]

- domain: bike rentals
  today: "2026-05-12"
  tools:
    - {"name": "count_rentals", "parameters": {"type": "object", "properties": {"station": {"enum": ["Riverside", "Museum", "Campus"]}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "What were the bike rentals of Riverside on 4 May?", "tool": "count_rentals", "arguments": {"station": "Riverside", "date": "2026-05-04"}, "result": {"count": 698}, "answer": "698."}
    - {"question": "And Museum?", "tool": "count_rentals", "arguments": {"station": "Museum", "date": "2026-05-04"}, "result": {"count": 337}, "answer": "337."}
  cases:
    answered: ["Which of the two is higher?", "Compare the two.", "add them up for me", "What's the gap?", "How much more is Riverside than Museum?", "What's the difference between the two?", "兩個加起來是多少", "Add the two together.", "What do both come to?", "What is the count again?", "What was the count?"]
    new_question: ["How do they compare with the national average?", "跟全國平均比呢"]
    small_talk: ["Enough for today.", "See you tomorrow.", "今天先到這裡", "明天再說吧 謝謝"]

- domain: donations
  today: "2026-05-12"
  tools:
    - {"name": "get_donations", "parameters": {"type": "object", "properties": {"campaign": {"enum": ["Spring", "Gala", "Marathon"]}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "What were the donations of Spring on 4 May?", "tool": "get_donations", "arguments": {"campaign": "Spring", "date": "2026-05-04"}, "result": {"amount": 190}, "answer": "190."}
    - {"question": "And Gala?", "tool": "get_donations", "arguments": {"campaign": "Gala", "date": "2026-05-04"}, "result": {"amount": 452}, "answer": "452."}
  cases:
    answered: ["What is the difference between them?", "What's the gap?", "How do they compare?", "What is the difference between Spring and Gala?", "兩個差多少？", "What's the difference between the two?", "哪一邊比較高？", "兩個加起來是多少", "Compare the two.", "What is the amount again?", "How much was the amount?"]
    new_question: ["What is the difference between net and gross?", "Why is there a difference between the two?"]
    small_talk: ["Talk to you next week.", "下週再聊", "Enough for today.", "That is it for today, thanks."]

- domain: call volumes
  today: "2026-05-12"
  tools:
    - {"name": "count_calls", "parameters": {"type": "object", "properties": {"desk": {"enum": ["Billing", "Repairs", "Moving"]}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "What were the call volumes of Billing on 4 May?", "tool": "count_calls", "arguments": {"desk": "Billing", "date": "2026-05-04"}, "result": {"count": 417}, "answer": "417."}
    - {"question": "And Repairs?", "tool": "count_calls", "arguments": {"desk": "Repairs", "date": "2026-05-04"}, "result": {"count": 107}, "answer": "107."}
  cases:
    answered: ["How do they compare?", "How much more is Billing than Repairs?", "What do both come to?", "What's the gap?", "兩個差多少？", "How big is the gap between those two?", "What is the difference between them?", "Which of the two is higher?", "兩個加起來是多少", "What is the count again?", "What was the count?"]
    new_question: ["跟全國平均比呢", "Add the forecast to both."]
    small_talk: ["明天再說吧 謝謝", "See you tomorrow.", "下週再聊", "Talk to you next week."]
