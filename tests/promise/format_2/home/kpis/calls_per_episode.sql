select episode_id, llm_calls as numerator, 1 as denominator
from fct_episodes;
