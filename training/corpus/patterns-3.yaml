# Made from model-written sentence patterns: a search moved to a town that no enum lists, and a count narrowed.
- domain: tide times
  today: "2026-05-12"
  tools:
    - {"name": "get_tides", "parameters": {"type": "object", "properties": {"city": {"type": "string"}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "Show me the tides in Saint Malo tomorrow.", "tool": "get_tides", "arguments": {"city": "Saint Malo", "date": "2026-05-13"}, "result": {"high_tide": "06:40", "height": 3.1}, "answer": "Here you are."}
  cases:
    changed: [["Let's see Tartu.", {"city": "Tartu"}], ["Fine. I'd like to know about Lake Placid as well.", {"city": "Lake Placid"}], ["Could you check the tides for Berlin?", {"city": "Berlin"}], ["And over in Porto?", {"city": "Porto"}], ["Do Leeds next.", {"city": "Leeds"}], ["Hmm, what do you have for Kelowna?", {"city": "Kelowna"}], ["Same again for Nelson, please.", {"city": "Nelson"}], ["Good to know. What are things like in Glen Innes?", {"city": "Glen Innes"}], ["Great. Can I get the tides in Osaka on the 18th of May?", {"city": "Osaka", "date": "2026-05-18"}], ["How are the tides in Toledo on the 27th of May?", {"city": "Toledo", "date": "2026-05-27"}], ["I'm in Port Elgin on May 16, what about then?", {"city": "Port Elgin", "date": "2026-05-16"}], ["Try Santa Fe for May 23.", {"city": "Santa Fe", "date": "2026-05-23"}], ["And Galway on May 24?", {"city": "Galway", "date": "2026-05-24"}], ["Could you look at Graz for May 19?", {"city": "Graz", "date": "2026-05-19"}]]
    partial: ["Same for Cork at dawn.", "And in New Plymouth, indoors only?"]
    new_question: ["Is Boston worth a visit?"]

- domain: pollen counts
  today: "2026-05-12"
  tools:
    - {"name": "get_pollen", "parameters": {"type": "object", "properties": {"city": {"type": "string"}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "Show me the pollen count in Porto tomorrow.", "tool": "get_pollen", "arguments": {"city": "Porto", "date": "2026-05-13"}, "result": {"level": "high", "grains": 82}, "answer": "Here you are."}
  cases:
    changed: [["Hmm, what do you have for Cape Town?", {"city": "Cape Town"}], ["Do Cork next.", {"city": "Cork"}], ["Thanks. Would you look in Graz too?", {"city": "Graz"}], ["I'll be in Kelowna, so try there.", {"city": "Kelowna"}], ["Could you check the pollen count for Bath?", {"city": "Bath"}], ["Right, and the pollen count in Saint Malo?", {"city": "Saint Malo"}], ["Let's see Toledo.", {"city": "Toledo"}], ["And over in Berlin?", {"city": "Berlin"}], ["Try Glen Innes for 25 May.", {"city": "Glen Innes", "date": "2026-05-25"}], ["Could you look at Tartu for 23 May?", {"city": "Tartu", "date": "2026-05-23"}], ["What about 23 May in Nelson?", {"city": "Nelson", "date": "2026-05-23"}], ["Okay, same for Lake Placid on May 15 please.", {"city": "Lake Placid", "date": "2026-05-15"}], ["Great. Can I get the pollen count in Leeds on 18 May?", {"city": "Leeds", "date": "2026-05-18"}], ["How are the pollen count in Hong Kong on the 25th of May?", {"city": "Hong Kong", "date": "2026-05-25"}]]
    partial: ["And in Boston, indoors only?", "Same for Hobart at dawn."]
    new_question: ["Is Bergen worth a visit?"]

- domain: farmers markets
  today: "2026-05-12"
  tools:
    - {"name": "find_markets", "parameters": {"type": "object", "properties": {"city": {"type": "string"}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "Show me the markets in Lisbon tomorrow.", "tool": "find_markets", "arguments": {"city": "Lisbon", "date": "2026-05-13"}, "result": [{"name": "Corn Hall", "stalls": 40}, {"name": "Quayside", "stalls": 22}], "answer": "Here you are."}
  cases:
    changed: [["Thanks. Would you look in New Plymouth too?", {"city": "New Plymouth"}], ["Good to know. What are things like in Berlin?", {"city": "Berlin"}], ["Do Santa Fe next.", {"city": "Santa Fe"}], ["Hmm, what do you have for Toledo?", {"city": "Toledo"}], ["Have a look at Hong Kong instead.", {"city": "Hong Kong"}], ["Same again for Lake Placid, please.", {"city": "Lake Placid"}], ["Right, and the markets in Glen Innes?", {"city": "Glen Innes"}], ["Let's see Galway.", {"city": "Galway"}], ["What about May 16 in Boston?", {"city": "Boston", "date": "2026-05-16"}], ["Okay, same for Ghent on May 16 please.", {"city": "Ghent", "date": "2026-05-16"}], ["I'm in Leeds on the 17th of May, what about then?", {"city": "Leeds", "date": "2026-05-17"}], ["Great. Can I get the markets in Cape Town on May 17?", {"city": "Cape Town", "date": "2026-05-17"}], ["Could you look at Porto for May 21?", {"city": "Porto", "date": "2026-05-21"}], ["And Bergen on 16 May?", {"city": "Bergen", "date": "2026-05-16"}]]
    partial: ["What about Hobart with dogs allowed?", "And in Nelson, indoors only?"]
    new_question: ["Who is the mayor of Tartu?"]

- domain: guided walks
  today: "2026-05-12"
  tools:
    - {"name": "find_walks", "parameters": {"type": "object", "properties": {"city": {"type": "string"}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "Show me the walks in Bath tomorrow.", "tool": "find_walks", "arguments": {"city": "Bath", "date": "2026-05-13"}, "result": [{"name": "Old Town", "price": 12}, {"name": "River Loop", "price": 9}], "answer": "Here you are."}
  cases:
    changed: [["Right, and the walks in Kelowna?", {"city": "Kelowna"}], ["Good to know. What are things like in Glen Innes?", {"city": "Glen Innes"}], ["Thanks. Would you look in Cape Town too?", {"city": "Cape Town"}], ["Same again for Santa Fe, please.", {"city": "Santa Fe"}], ["I'll be in Saint Malo, so try there.", {"city": "Saint Malo"}], ["Have a look at Tartu instead.", {"city": "Tartu"}], ["And over in Hobart?", {"city": "Hobart"}], ["Let's see Porto.", {"city": "Porto"}], ["And Toledo on May 23?", {"city": "Toledo", "date": "2026-05-23"}], ["What about May 15 in Graz?", {"city": "Graz", "date": "2026-05-15"}], ["Try Boston for 23 May.", {"city": "Boston", "date": "2026-05-23"}], ["Could you look at Lake Placid for the 16th of May?", {"city": "Lake Placid", "date": "2026-05-16"}], ["How are the walks in Osaka on 18 May?", {"city": "Osaka", "date": "2026-05-18"}], ["Okay, same for Port Elgin on 23 May please.", {"city": "Port Elgin", "date": "2026-05-23"}]]
    partial: ["And the northern suburbs of Cork?", "And in New Plymouth, indoors only?"]
    new_question: ["Who is the mayor of Lisbon?"]

- domain: sunset times
  today: "2026-05-12"
  tools:
    - {"name": "get_sunset", "parameters": {"type": "object", "properties": {"city": {"type": "string"}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "Show me the sunset in Graz tomorrow.", "tool": "get_sunset", "arguments": {"city": "Graz", "date": "2026-05-13"}, "result": {"sunset": "20:51"}, "answer": "Here you are."}
  cases:
    changed: [["Fine. I'd like to know about Toledo as well.", {"city": "Toledo"}], ["Have a look at Boston instead.", {"city": "Boston"}], ["Hmm, what do you have for Lisbon?", {"city": "Lisbon"}], ["I'll be in New Plymouth, so try there.", {"city": "New Plymouth"}], ["Thanks. Would you look in Leeds too?", {"city": "Leeds"}], ["Good to know. What are things like in Tartu?", {"city": "Tartu"}], ["Same again for Nelson, please.", {"city": "Nelson"}], ["Let's see Saint Malo.", {"city": "Saint Malo"}], ["Okay, same for Port Elgin on 27 May please.", {"city": "Port Elgin", "date": "2026-05-27"}], ["How are the sunset in Bergen on May 25?", {"city": "Bergen", "date": "2026-05-25"}], ["Try Bath for the 17th of May.", {"city": "Bath", "date": "2026-05-17"}], ["What about 21 May in Glen Innes?", {"city": "Glen Innes", "date": "2026-05-21"}], ["Could you look at Cape Town for May 25?", {"city": "Cape Town", "date": "2026-05-25"}], ["And Osaka on 14 May?", {"city": "Osaka", "date": "2026-05-14"}]]
    partial: ["And the northern suburbs of Galway?", "What about Kelowna with dogs allowed?"]
    new_question: ["Who is the mayor of Ghent?"]

- domain: bike hire
  today: "2026-05-12"
  tools:
    - {"name": "find_bikes", "parameters": {"type": "object", "properties": {"city": {"type": "string"}, "date": {"type": "string", "format": "date"}}}}
  rounds:
    - {"question": "Show me the bikes in Lisbon tomorrow.", "tool": "find_bikes", "arguments": {"city": "Lisbon", "date": "2026-05-13"}, "result": [{"shop": "Spokes", "price": 18}, {"shop": "Freewheel", "price": 22}], "answer": "Here you are."}
  cases:
    changed: [["Thanks. Would you look in Cape Town too?", {"city": "Cape Town"}], ["Do Glen Innes next.", {"city": "Glen Innes"}], ["I'll be in Toledo, so try there.", {"city": "Toledo"}], ["Same again for Boston, please.", {"city": "Boston"}], ["Let's see Berlin.", {"city": "Berlin"}], ["Right, and the bikes in Leeds?", {"city": "Leeds"}], ["Good to know. What are things like in Bergen?", {"city": "Bergen"}], ["And over in Nelson?", {"city": "Nelson"}], ["Great. Can I get the bikes in Kelowna on 28 May?", {"city": "Kelowna", "date": "2026-05-28"}], ["Try Graz for the 26th of May.", {"city": "Graz", "date": "2026-05-26"}], ["Could you look at Hobart for the 16th of May?", {"city": "Hobart", "date": "2026-05-16"}], ["And Ghent on the 27th of May?", {"city": "Ghent", "date": "2026-05-27"}], ["Okay, same for Bath on May 21 please.", {"city": "Bath", "date": "2026-05-21"}], ["How are the bikes in Osaka on 28 May?", {"city": "Osaka", "date": "2026-05-28"}]]
    partial: ["Try New Plymouth, but wheelchair accessible.", "Same for Galway at dawn."]
    new_question: ["Who is the mayor of Saint Malo?"]

- domain: ferries
  today: "2026-05-12"
  rounds:
    - {"question": "What is there from Oban to Craignure?", "tool": "find_ferries", "arguments": {"origin": "Oban", "destination": "Craignure"}, "result": [{"fare": 14}, {"fare": 19}], "answer": "There are two."}
  cases:
    changed: [["And from Mallaig?", {"origin": "Mallaig"}], ["How about to Ullapool?", {"destination": "Ullapool"}], ["How about from Tarbert?", {"origin": "Tarbert"}], ["What about to Lochmaddy?", {"destination": "Lochmaddy"}]]

- domain: shuttles
  today: "2026-05-12"
  rounds:
    - {"question": "What is there from Nelson to Picton?", "tool": "find_shuttles", "arguments": {"origin": "Nelson", "destination": "Picton"}, "result": [{"fare": 14}, {"fare": 19}], "answer": "There are two."}
  cases:
    changed: [["And from Blenheim?", {"origin": "Blenheim"}], ["How about to Motueka?", {"destination": "Motueka"}], ["How about from Westport?", {"origin": "Westport"}], ["What about to Kaikoura?", {"destination": "Kaikoura"}]]

- domain: freight
  today: "2026-05-12"
  rounds:
    - {"question": "What is there from Ghent to Lille?", "tool": "get_freight_quote", "arguments": {"origin": "Ghent", "destination": "Lille"}, "result": [{"fare": 14}, {"fare": 19}], "answer": "There are two."}
  cases:
    changed: [["And from Bruges?", {"origin": "Bruges"}], ["How about to Namur?", {"destination": "Namur"}], ["How about from Arras?", {"origin": "Arras"}], ["What about to Leuven?", {"destination": "Leuven"}]]

- domain: trains
  today: "2026-05-12"
  rounds:
    - {"question": "What is there from Graz to Linz?", "tool": "search_trains", "arguments": {"origin": "Graz", "destination": "Linz"}, "result": [{"fare": 14}, {"fare": 19}], "answer": "There are two."}
  cases:
    changed: [["And from Villach?", {"origin": "Villach"}], ["How about to Wels?", {"destination": "Wels"}], ["How about from Bregenz?", {"origin": "Bregenz"}], ["What about to Steyr?", {"destination": "Steyr"}]]

- domain: claims
  today: "2026-05-12"
  tools:
    - {"name": "count_claims", "parameters": {"type": "object", "properties": {"month": {"type": "string"}, "status": {"enum": ["Approved", "Appealed", "Withdrawn"]}}}}
  rounds:
    - {"question": "How many claims in April?", "tool": "count_claims", "arguments": {"month": "2026-04"}, "result": {"count": 212}, "answer": "212."}
  cases:
    changed: [["How many of those were approved?", {"status": "Approved"}], ["And how many of these got appealed?", {"status": "Appealed"}]]

- domain: loans
  today: "2026-05-12"
  tools:
    - {"name": "count_loans", "parameters": {"type": "object", "properties": {"month": {"type": "string"}, "status": {"enum": ["Overdue", "Renewed", "Returned"]}}}}
  rounds:
    - {"question": "How many loans in April?", "tool": "count_loans", "arguments": {"month": "2026-04"}, "result": {"count": 212}, "answer": "212."}
  cases:
    changed: [["How many of those were overdue?", {"status": "Overdue"}], ["And how many of these got renewed?", {"status": "Renewed"}]]

- domain: repairs
  today: "2026-05-12"
  tools:
    - {"name": "count_repairs", "parameters": {"type": "object", "properties": {"month": {"type": "string"}, "status": {"enum": ["Postponed", "Finished", "Escalated"]}}}}
  rounds:
    - {"question": "How many repairs in April?", "tool": "count_repairs", "arguments": {"month": "2026-04"}, "result": {"count": 212}, "answer": "212."}
  cases:
    changed: [["How many of those were postponed?", {"status": "Postponed"}], ["And how many of these got finished?", {"status": "Finished"}]]

- domain: applications
  today: "2026-05-12"
  tools:
    - {"name": "count_applications", "parameters": {"type": "object", "properties": {"month": {"type": "string"}, "status": {"enum": ["Shortlisted", "Rejected", "Hired"]}}}}
  rounds:
    - {"question": "How many applications in April?", "tool": "count_applications", "arguments": {"month": "2026-04"}, "result": {"count": 212}, "answer": "212."}
  cases:
    changed: [["How many of those were shortlisted?", {"status": "Shortlisted"}], ["And how many of these got rejected?", {"status": "Rejected"}]]
