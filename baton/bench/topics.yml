# What an answer's `asked` may name. A question is on a topic if it holds one of these wordings.
# Accents and case make no difference, and `*` stands for the rest of a word.
symptoms: symptom*|how do you feel|how are you feeling|feel unwell|feeling unwell|síntoma*|cómo se siente|molestia*
breathing: breath*|winded|wheez*|dyspn*|respir*|aire|aliento|ahog*
lying_flat: lie flat|lying flat|lie down|lying down|lay flat|pillow*|propped|sleep*|at night|orthopn*|almohada*|acost*|acuest*|dorm*|duerm*|noche*
swelling: swell*|swollen|puff*|edema|oedema|ankle*|hinch*|tobillo*
weight: weigh*|scale*|pounds|kilo*|peso|pesa*|pesó|báscula|libras
chest: chest|angina|pecho|torácic*
palpitations: palpitation*|racing|flutter*|irregular|heartbeat|heart rate|pulse|palpitaci*|pulso|latido*
dizziness: dizz*|lighthead*|light head*|faint*|pass out|passed out|black out|blacked out|unsteady|mare*|desmay*
head: headache*|head|cabeza
vision: vision|sight|eyesight|blurr*|seeing|eyes|vista|borros*
stroke_signs: weak*|numb|numbness|droop*|speech|slurr*|speaking|face|stroke|debilidad|hablar|cara|entumec*
alertness: confus*|alert|awake|drows*|sleepy|respons*|making sense|himself|herself|confund*|despiert*|somnol*
stomach: vomit*|throw up|throwing up|thrown up|nause*|diarrh*|stomach|abdom*|belly|keep* down|fluids|vómit*|diarrea|estómago|líquidos
eating: eat|eaten|eating|ate|meal*|food|diet|salt*|sodium|breakfast|lunch|appetite|comid*|comer|comió|comiendo|desayun*|sal
fever: fever*|temperature|chills|infect*|fiebre|temperatura|escalofrío*
wound: wound*|sore|skin|red|redness|pus|drain*|smell*|ulcer*|blister*|look like|herida*|llaga*|piel|roj*|ampolla*
bleeding: bleed*|blood in|stool*|bruis*|bowel*|sangr*|heces
urine: urin*|pee|peeing|passing water|thirst*|orin*|sed
ketones: ketone*|cetona*
blood_sugar: sugar*|glucose|meter|recheck*|reading*|azúcar|glucosa|glucómetro|lectura*
blood_pressure: pressure|bp|cuff|reading*|recheck*|presión|tensión|lectura*
adherence: miss|missed|missing|skip*|forg*|as prescribed|taking|taken|run out|ran out|refill*|doses|medication*|medicine*|tablets|pills|tomando|tomado|olvid*|medicament*|medicina*|pastilla*
other_medicines: over the counter|otc|supplement*|herbal|remed*|painkiller*|pain reliever*|nsaid*|ibuprofen|other medic*|new medic*|anything new|taking anything|take anything|taken anything|what are you taking|sin receta|suplemento*|otro medicamento|otros medicamentos|otra medicina|tomando algo|tomado algo
pregnancy: pregnan*|last period|embaraz*
episodes: how often|how many times|happened before|before|other lows|again|this week|recently|cuántas veces|otras veces|antes
