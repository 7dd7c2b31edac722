help:
  web: Look something up on the web
  direct: Ask the model alone, without the home or the web
  agent: Ask with every tool at hand
  model: Choose the language model
ask:
  agent: What would you like?
  direct: What would you like to ask?
  web: What should I look up?
  deep: What should I research? Tell me the topic and what you need to know.
web_off: I can't search the web, because no search engine is set up. Whoever runs Hearth can add one.
web_denied: Searching the web isn't switched on for you. An admin can change that.
no_model: That needs a language model, and none is set up.
not_searched: (I didn't check this on the web.)
sources: "**Sources**"
search_results: "**Search results**"
model:
  only: The only model here is {{name}}.
  which: You're using {{name}}. Which would you like?
  chosen: I'll use {{name}} in this chat, until you change it or send /new.
