- domain: house cleaning
  today: "2026-04-20"
  tools:
    - name: find_cleaners
      description: Finds home cleaners who are free on a day.
      read_only: true
      parameters: {type: object, required: [district, job_kind, work_date], properties: {district: {type: string, description: Where the home is}, job_kind: {type: string, description: Kind of cleaning}, work_date: {type: string, description: Date as YYYY-MM-DD}, brings_supplies: {enum: ["True", "False"], description: Whether the cleaner brings products}}}
    - name: hire_cleaner
      description: Books a cleaner.
      read_only: false
      parameters: {type: object, required: [cleaner_name, work_date, hours], properties: {cleaner_name: {type: string, description: Name of the cleaner}, work_date: {type: string, description: Date as YYYY-MM-DD}, hours: {type: string, description: Number of hours}}}
  rounds:
    - question: Kindly find someone to do a deep clean of my flat in Tampines this Saturday.
      tool: find_cleaners
      arguments: {district: Tampines, job_kind: deep clean, work_date: "2026-04-25"}
      result:
        - {cleaner_name: Rosalind Teo, rate_per_hour_sgd: "28", minimum_hours: "3", free_from: "09:00", brings_supplies: "True", ok_with_pets: "True", background_checked: "True", languages: "English, Hokkien", client_score: "4.9", does_ironing: "False"}
        - {cleaner_name: Sparkle Crew, rate_per_hour_sgd: "45", minimum_hours: "2", free_from: "13:00", brings_supplies: "True", ok_with_pets: "False", background_checked: "True", languages: "English, Malay", client_score: "4.5", does_ironing: "True"}
        - {cleaner_name: Devi Raman, rate_per_hour_sgd: "24", minimum_hours: "4", free_from: "08:00", brings_supplies: "False", ok_with_pets: "True", background_checked: "True", languages: "English, Tamil", client_score: "4.7", does_ironing: "True"}
      answer: Rosalind Teo is free from 9 am.
    - question: Can. Please engage her.
      answer: For how many hours would you like her?
  cases:
    presentation: ["Sorry ah, can repeat the question?", "Tabulate the three cleaners for me.", "Say in Mandarin please, my mother wants to know."]
    answered: ["Depends on the price. How much does she charge?", "Is there a minimum that I must take?", "Do I need to prepare the mop and detergent myself?", "I have two cats at home, is she alright with that?", "Has she been vetted?", "Can she press my shirts also?", "What languages can she converse in?", "Wait, got other cleaners or not?", "If it were five hours, what would the bill be?", "Who among them can start the earliest?"]
    small_talk: ["So embarrassing, my place is really a mess."]
    refresh: ["My neighbour was also trying to book her. Check she is still free.", "Please revert with the updated availability for that same day."]
    changed: [["Hold on, see who is available on Sunday instead.", {work_date: "2026-04-26"}], ["Actually I am moving out, so search for end of tenancy cleaning.", {job_kind: end of tenancy cleaning}], ["Can you first check for my parents' place in Bedok?", {district: Bedok}], ["Show me other people, for window washing on Friday.", {job_kind: window washing, work_date: "2026-04-24"}], ["Look in Pasir Ris also, must bring their own supplies.", {district: Pasir Ris, brings_supplies: "True"}], ["Before confirming, what about the Saturday after?", {work_date: "2026-05-02"}], ["Is there anybody who does sofa shampooing?", {job_kind: sofa shampooing}]]
    partial: ["Search for someone on Sunday who can cook as well.", "Find me cleaners in Simei who use only unscented products."]
    other_tool: ["What is normally covered in a background check?"]
    new_question: ["How long does a four room flat usually take?", "Until what time is she free?", "What is her rate on a public holiday?", "Can I have her handphone number?", "Does she accept PayNow?", "By the way, I also need my aircon serviced.", "What movies can I go for while she is cleaning?"]
    action: ["Also register her as a visitor with my condo.", "Set a reminder to tidy up on Friday night."]
    reply: ["Four hours should be sufficient.", "Just the minimum will do.", "From nine until two.", "Put 6 first. Can I extend on the day itself?", "Three and a half, thank you.", "Never mind, I do not want already.", "I think about five."]
    ambiguous: ["Then the other flat how?"]

- domain: podcasts and audiobooks
  today: "2026-06-16"
  tools:
    - name: search_spoken_audio
      description: Finds podcasts and audiobooks.
      read_only: true
      parameters: {type: object, required: [subject], properties: {subject: {type: string, description: What it is about}, audio_kind: {enum: [podcast, audiobook], description: Kind of recording}, voice: {type: string, description: Name of the host or narrator}, audio_language: {type: string, description: Language that is spoken}}}
  rounds:
    - question: I have a long commute and I would enjoy a podcast about astronomy.
      tool: search_spoken_audio
      arguments: {subject: astronomy, audio_kind: podcast}
      result:
        - {show_title: Backyard Cosmos, hosted_by: Priya Nandakumar, episode_total: "212", typical_minutes: "38", release_rhythm: weekly, newest_episode: Why Magnetars Flare, newest_date: "2026-06-11", has_adverts: "true", listener_stars: "4.8", transcripts: "true", network: Northlight Audio}
        - {show_title: Ten Minute Sky, hosted_by: Gus Ferreira, episode_total: "940", typical_minutes: "10", release_rhythm: daily, newest_episode: Finding Vega, newest_date: "2026-06-16", has_adverts: "false", listener_stars: "4.4", transcripts: "false", network: independent}
        - {show_title: Deep Field, hosted_by: Anneke Smit, episode_total: "46", typical_minutes: "85", release_rhythm: monthly, newest_episode: The First Galaxies, newest_date: "2026-05-29", has_adverts: "false", listener_stars: "4.9", transcripts: "true", network: Northlight Audio}
      answer: Backyard Cosmos is a well loved show about astronomy.
  cases:
    presentation: ["I am driving, so keep that really brief.", "Read the name out again when I am through this tunnel. Okay, now.", "Line the shows up from the shortest to the longest.", "Drop the sales talk and state it plainly."]
    answered: ["Sounds promising. How often does a fresh one come out?", "Will I be interrupted by commercials?", "Would one episode fit in a forty minute drive?", "Is there a big back catalogue to get through?", "What was the latest episode about, going by its title?", "Can I read along somewhere, like a transcript?", "I am subscribed to that already. Got any others?", "Which company puts it out?", "Does any of them score higher with listeners?", "Alright. When was the most recent one published?", "Skip that one and tell me about the following.", "Are any of those free from ads?"]
    small_talk: ["Neat, that will make the traffic bearable.", "I wanted to be an astronaut as a kid.", "Thanks, buddy, over and out."]
    refresh: ["She posted that a new episode is up. Do you see it yet?", "Poll the directory again for me.", "That listing might be cached, get a live one."]
    changed: [["Find me other shows, this time on true crime.", {subject: true crime}], ["Is there an audiobook on the same subject?", {audio_kind: audiobook}], ["I am practising my Portuguese, so look for ones in that.", {audio_language: Portuguese}], ["Anything with Brian Cox speaking?", {voice: Brian Cox}], ["Enough of space. How about an audiobook on ancient Rome?", {audio_kind: audiobook, subject: ancient Rome}], ["Podcast or book, I do not mind which, search both.", {audio_kind: null}], ["What else can you find on personal finance, in Hindi?", {subject: personal finance, audio_language: Hindi}], ["I said gastronomy, not astronomy!", {subject: gastronomy}], ["I would like one about gardening hosted by Monty Don.", {subject: gardening, voice: Monty Don}]]
    partial: ["Find geology shows that are recorded before a live audience.", "Search for video lectures on it instead."]
    other_tool: ["What is a magnetar?"]
    new_question: ["What was the very first episode called?", "Is the host a real scientist?", "How long is the newest episode exactly?", "How many people listen to it?", "Summarize last week's episode for me.", "Good stuff. How is the traffic on my way home?", "Where could I buy a beginner telescope?", "What does the ad-free membership cost?", "Okay. Will the sky be clear tonight?"]
    action: ["Great, start the newest episode.", "Subscribe me to all three.", "Download Deep Field for offline listening."]
    ambiguous: ["Find the one my coworker was on about.", "More like that other stuff, please."]

- domain: family doctor appointments
  today: "2026-11-09"
  tools:
    - name: find_physicians
      description: Finds doctors in a city.
      read_only: true
      parameters: {type: object, required: [city, specialty], properties: {city: {type: string, description: City of the clinic}, specialty: {type: string, description: Field of medicine}, insurer: {type: string, description: Health plan that must be accepted}, doctor_gender: {enum: [female, male], description: Gender of the doctor}}}
    - name: schedule_consultation
      description: Schedules a visit to a doctor.
      read_only: false
      parameters: {type: object, required: [physician, consult_date, consult_time], properties: {physician: {type: string, description: Name of the doctor}, consult_date: {type: string, description: Date as YYYY-MM-DD}, consult_time: {type: string, description: Time as HH:MM}}}
  rounds:
    - question: I need to see a dermatologist in Raleigh.
      tool: find_physicians
      arguments: {city: Raleigh, specialty: dermatologist}
      result:
        - {physician: Dr. Miriam Adler, clinic_name: Oakwood Skin Center, patient_score: "4.7", board_certified: "true"}
        - {physician: Dr. Tunde Bello, clinic_name: Triangle Dermatology, patient_score: "4.5", board_certified: "true"}
      answer: Dr. Miriam Adler is at Oakwood Skin Center.
    - question: Schedule me with her on the 17th at 3:15 pm.
      tool: schedule_consultation
      arguments: {physician: Dr. Miriam Adler, consult_date: "2026-11-17", consult_time: "15:15"}
      result:
        - {appointment_id: "A-51806", physician: Dr. Miriam Adler, consult_date: "2026-11-17", consult_time: "15:15", slot_minutes: "20", clinic_address: 300 Glenwood Avenue, suite: "410", clinic_phone: "919-555-0158", copay_usd: "40", referral_needed: "false", bring_along: photo ID and medication list, no_show_fee_usd: "75"}
      answer: Your visit is set for November 17 at 3:15 pm. Would you like a reminder the day before?
  cases:
    presentation: ["Let me get a pen. Okay, give me that date and time again.", "Could you set that out like an appointment card?", "Translate it into Vietnamese for my aunt, who is driving me."]
    answered: ["What will I have to pay out of my pocket?", "Is there anything I ought to take with me?", "Do I need a letter from my regular doctor first?", "Which suite is she in?", "How much time will I get with her?", "What happens money-wise if I do not turn up?", "I need the clinic's street and phone for my records.", "Is she board certified?", "Who was the second dermatologist on the list?", "How do patients rate her?"]
    small_talk: ["This rash has been driving me up the wall."]
    refresh: ["Search the Raleigh dermatologists over again, I heard a new one joined."]
    changed: [["I also have to find an allergist in town.", {specialty: allergist}], ["Could you look for skin doctors in Durham for my brother?", {city: Durham}], ["Which dermatologists take Aetna? Please search.", {insurer: Aetna}], ["Now find a female pediatrician in Cary.", {doctor_gender: female, specialty: pediatrician, city: Cary}], ["Look up other doctors, a cardiologist who accepts Medicare.", {specialty: cardiologist, insurer: Medicare}], ["My dad wants a male urologist. Who is there?", {doctor_gender: male, specialty: urologist}]]
    partial: ["Find an eye doctor who sees patients on Sundays.", "Search for a podiatrist within one mile of my house."]
    other_tool: ["Can you tell me what copay means?", "What does it take to be board certified?"]
    new_question: ["What would she charge to remove a mole?", "Does she tend to run behind schedule?", "What is the copay with Dr. Bello?", "Should I stop using my cream before the visit?", "Is there a parking garage at the building?", "I would like to check on buses to Glenwood Avenue.", "How much of my deductible have I used?"]
    action: ["Reschedule it to the 19th, same hour.", "Send my medical records over to that clinic.", "On reflection, cancel the visit."]
    reply: ["Yes, or I will surely forget.", "No need, I have written it down.", "That would be helpful, thanks.", "Make it two days before.", "Sure. Will it come as a text?", "No thank you, that is all I need today.", "Please, in the morning if you can."]
    ambiguous: ["And what about the other appointment?"]

- domain: flower delivery
  today: "2026-05-07"
  tools:
    - name: browse_bouquets
      description: Finds bouquets that can be delivered.
      read_only: true
      parameters: {type: object, required: [delivery_town, delivery_date], properties: {delivery_town: {type: string, description: Town of the recipient}, delivery_date: {type: string, description: Date as YYYY-MM-DD}, main_flower: {type: string, description: Flower that is wanted}, shade: {type: string, description: Colour of the flowers}, size: {enum: [small, medium, large], description: Size of the bouquet}}}
    - name: send_bouquet
      description: Orders a bouquet for somebody.
      read_only: false
      parameters: {type: object, required: [bouquet_name, recipient], properties: {bouquet_name: {type: string, description: Name of the bouquet}, recipient: {type: string, description: Who receives it}, card_text: {type: string, description: Words on the card}}}
  rounds:
    - question: I want to send pink flowers to my mother in Savannah on Sunday.
      tool: browse_bouquets
      arguments: {delivery_town: Savannah, delivery_date: "2026-05-10", shade: pink}
      result:
        - {bouquet_name: Blush Morning, florist: Ivy and Twine, flowers_used: peonies and lisianthus, stem_count: "18", price: "64", delivery_charge: "9", vase_included: "true", scented: "true", lasts_days: "6", delivery_window: "09:00-13:00", order_cutoff: "2026-05-09 12:00"}
        - {bouquet_name: Sweet Carolina, florist: Bay Street Blooms, flowers_used: roses, stem_count: "12", price: "49", delivery_charge: "12", vase_included: "false", scented: "true", lasts_days: "8", delivery_window: "12:00-18:00", order_cutoff: "2026-05-09 17:00"}
        - {bouquet_name: Little Cheer, florist: Bay Street Blooms, flowers_used: carnations, stem_count: "15", price: "32", delivery_charge: "12", vase_included: "false", scented: "false", lasts_days: "14", delivery_window: "12:00-18:00", order_cutoff: "2026-05-09 17:00"}
      answer: Blush Morning is a pretty choice at 64 dollars.
  cases:
    presentation: ["Could you show the bouquets from low price to high?", "Rewrite that so my brother will agree to pay half.", "What did you call it? I missed the first word.", "No prices please, tell it again with only the name."]
    answered: ["What kinds of blooms go into it?", "That sounds sweet. Does it come with something to put them in?", "Will they smell nice?", "How long until they wilt?", "Would it reach her before she goes out at two?", "By when do I have to make up my mind?", "What is it with the delivery on top?", "A bit over my budget. What else did you see?", "Which shop makes it?", "How many flowers does she get?", "Which one will stay fresh the longest?", "Is one of those made with roses?", "May I hear a couple more choices?"]
    small_talk: ["Aw, she is going to cry when she sees them.", "Thanks, I nearly forgot about Mother's Day.", "Okay, let me mull it over. Bye for now."]
    refresh: ["Florists sell out this week. Can it still be had?", "Reload the bouquets, if you do not mind.", "Their site just put up a discount banner, so has the price changed?"]
    changed: [["Do you have different ones in yellow?", {shade: yellow}], ["She adores tulips. Look for those.", {main_flower: tulips}], ["Could it be found for Saturday delivery?", {delivery_date: "2026-05-09"}], ["I forgot, she will be at my aunt's in Macon.", {delivery_town: Macon}], ["Show me something else, large and with white lilies.", {size: large, shade: white, main_flower: lilies}], ["The color is not so important really.", {shade: null}], ["Now for my mother-in-law, purple orchids in Athens.", {shade: purple, main_flower: orchids, delivery_town: Athens}], ["What small ones could arrive on Monday?", {size: small, delivery_date: "2026-05-11"}]]
    partial: ["Look for red ones that come with a box of chocolates.", "Search again for any color other than pink."]
    other_tool: ["What is lisianthus? I have never come across it."]
    new_question: ["Are those poisonous to cats?", "How tall is the vase?", "Are the flowers grown locally?", "What do they do if she is not at home?", "How much is a greeting card to go along?", "Nice. Can you find a brunch place in Savannah too?", "What did I send her last year?", "Alright, and how much is a flight down there this weekend?", "What rating does that florist have?"]
    action: ["Send that one and write Love you, Mom on the card.", "I will go with the carnations, order them.", "Remind me to phone her on Sunday."]
    ambiguous: ["Do they have it in the other color?", "And some for her as well?"]

- domain: homes for sale
  today: "2026-08-04"
  tools:
    - name: search_homes_for_sale
      description: Finds homes that are for sale.
      read_only: true
      parameters: {type: object, required: [town], properties: {town: {type: string, description: Town to buy in}, home_style: {type: string, description: Kind of home}, min_beds: {type: string, description: Fewest bedrooms}, top_price: {type: string, description: Highest price in pounds}, garage: {enum: ["true", "false"], description: Whether there is a garage}}}
    - name: book_house_tour
      description: Books a viewing with the agent.
      read_only: false
      parameters: {type: object, required: [listing_ref, tour_date], properties: {listing_ref: {type: string, description: Reference of the listing}, tour_date: {type: string, description: Date as YYYY-MM-DD}}}
  rounds:
    - question: We are retiring and hope to buy a bungalow in Shrewsbury for up to 350,000.
      tool: search_homes_for_sale
      arguments: {town: Shrewsbury, home_style: bungalow, top_price: "350000"}
      result:
        - {listing_ref: "SH-2291", road: 7 Larkhill Drive, asking_price: "325000", beds: "3", baths: "1", year_built: "1974", tenure: freehold, garage: "true", garden_faces: south, council_tax_band: D, days_listed: "41", chain_free: "true", agent_phone: "01632 960745"}
        - {listing_ref: "SH-2340", road: 22 Abbey Meadow, asking_price: "289000", beds: "2", baths: "2", year_built: "2008", tenure: leasehold, garage: "false", garden_faces: east, council_tax_band: C, days_listed: "6", chain_free: "false", agent_phone: "01632 960218"}
      answer: There is a three bedroom bungalow at 7 Larkhill Drive. Might that suit you?
  cases:
    presentation: ["Be so good as to repeat the road.", "Draw up the particulars of both as a simple table.", "Say it without the estate agent jargon."]
    answered: ["What are the owners asking for it?", "How old is the property?", "Is there somewhere to keep the car under cover?", "Which way does the garden look?", "Has it been on the market for a long while?", "Would we own the land outright, or is it a lease?", "Whom do we telephone about it?", "Was that the only one, or is there another?", "How far under our budget is it?", "Has either of them got a second bathroom?"]
    small_talk: ["We have lived in our present house for forty years, you know."]
    refresh: ["We drove past and saw a sold sign. Is it in fact still listed?", "Do have another look, new ones are put up every morning."]
    changed: [["What other properties are there in Ludlow?", {town: Ludlow}], ["We could stretch to 400,000 at a push.", {top_price: "400000"}], ["Perhaps a cottage would be nicer. Please look.", {home_style: cottage}], ["Search for at least four bedrooms, for when the family visits.", {min_beds: "4"}], ["Try Church Stretton, and it must have a garage.", {town: Church Stretton, garage: "true"}], ["It need not be a bungalow after all.", {home_style: null}], ["Show us something else, a ground floor flat below 200,000.", {home_style: ground floor flat, top_price: "200000"}]]
    partial: ["Look in Oswestry for one that is not on a flood plain.", "We should like a barn conversion with a view of the hills."]
    other_tool: ["What does chain free signify?", "How are council tax bands decided?"]
    new_question: ["How large is the garden?", "What did it sell for the last time?", "When was the roof last replaced?", "Is there a doctor's surgery close at hand?", "Why are they selling?", "We ought to look at mortgage rates next.", "Could you find us a bed and breakfast there for the weekend?"]
    action: ["Arrange for us to see Abbey Meadow on Thursday.", "Forward the listings to our daughter."]
    reply: ["It might very well, yes.", "I rather think it would.", "No, I am afraid it would not.", "That sounds just the ticket, thank you.", "My wife is nodding, so yes.", "Possibly, we shall have to think."]
    ambiguous: ["What about nearer to them?"]

- domain: car servicing
  today: "2026-01-27"
  tools:
    - name: find_auto_shops
      description: Finds garages and their quotes for a job.
      read_only: true
      parameters: {type: object, required: [vehicle, work_needed, city], properties: {vehicle: {type: string, description: Make and model}, work_needed: {type: string, description: Job to be done}, city: {type: string, description: City of the garage}, shop_type: {enum: [dealer, independent], description: Kind of garage}}}
    - name: book_service_bay
      description: Books the car in at a garage.
      read_only: false
      parameters: {type: object, required: [garage_name, service_date], properties: {garage_name: {type: string, description: Name of the garage}, service_date: {type: string, description: Date as YYYY-MM-DD}}}
  rounds:
    - question: My Subaru Outback needs new brake pads. Where can I go in Boise?
      tool: find_auto_shops
      arguments: {vehicle: Subaru Outback, work_needed: brake pads, city: Boise}
      result:
        - {garage_name: Foothills Auto Care, parts_cost: "110", labor_cost: "135", job_hours: "1.5", first_free_day: "2026-01-29", loaner_car: "no", waiting_room: "yes", ase_certified: "yes", warranty_miles: "24000", location: 1820 West State Street, front_desk: "208-555-0116"}
        - {garage_name: Treasure Valley Motors, parts_cost: "165", labor_cost: "210", job_hours: "2", first_free_day: "2026-02-04", loaner_car: "yes", waiting_room: "yes", ase_certified: "yes", warranty_miles: "36000", location: 7700 Fairview Avenue, front_desk: "208-555-0164"}
        - {garage_name: Hank's Garage, parts_cost: "90", labor_cost: "100", job_hours: "2", first_free_day: "2026-01-28", loaner_car: "no", waiting_room: "no", ase_certified: "no", warranty_miles: "6000", location: 45 Orchard Street, front_desk: "208-555-0109"}
      answer: Foothills Auto Care quotes 245 dollars in total.
  cases:
    presentation: ["I know nothing about cars, so dumb that down for me.", "Type those quotes up as comma separated lines.", "What was the total again? A truck went by.", "Give me the short version for my husband."]
    answered: ["How much of that is for the mechanic's time?", "Okay. When is the soonest they can fit me in?", "Will they give me something to drive meanwhile?", "Is there a spot where I can sit while they work?", "How long will they have the car?", "For how many miles do they stand behind the repair?", "That seems steep. Did anybody quote less?", "Where are they at, and what number do I dial?", "Can any of these shops take it tomorrow?", "Who else is on that list?", "Are their mechanics certified?", "What does the priciest one total up to?", "I would like a second option to compare against."]
    small_talk: ["Well, it could have been worse.", "Appreciate you digging that up.", "Got it, we are done for now."]
    refresh: ["I just hung up with them and they said the calendar changed. What does it say now?", "Get me those quotes over again.", "Are we sure that Thursday has not been snapped up since?"]
    changed: [["What about shops out in Meridian?", {city: Meridian}], ["Thanks. Price out a wheel alignment too.", {work_needed: wheel alignment}], ["Oops, it is the Ford Ranger that needs them, not the Subaru.", {vehicle: Ford Ranger}], ["I only trust a dealer. Search for those.", {shop_type: dealer}], ["Find other places, independent ones in Nampa.", {shop_type: independent, city: Nampa}], ["And who can do an oil change on a Kia Soul?", {work_needed: oil change, vehicle: Kia Soul}], ["My neighbor thinks it is really the rotors. Get quotes for that.", {work_needed: rotors}], ["Same job in Garden City, and just give me the totals.", {city: Garden City}]]
    partial: ["Look for a shop in Eagle that will tow it in for free.", "Get tire rotation quotes from places with a military discount."]
    other_tool: ["What is ASE certification all about?"]
    new_question: ["Which brand of pads do they install?", "Is it safe to keep driving until then?", "Is there wifi in the waiting room?", "What is their labor cost for a diagnostic?", "What are their business hours?", "Alright. I may need a rental car that day, can you look?", "Are there any recalls on my model?", "Fine. Do I have enough in checking to pay for it?", "Give me their online reviews as pros and cons."]
    action: ["Sounds fair. Get me in there on Thursday.", "Set it up with Hank for tomorrow.", "Call their front desk for me."]
    ambiguous: ["And what about that other noise?", "How much for the other vehicle?"]
