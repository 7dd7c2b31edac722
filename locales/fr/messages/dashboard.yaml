# Model-translated from English. No native speaker has checked it.
plan_cancelled: "Un admin a annulé ceci, qui n'aura donc pas lieu : « {{- plan}} »"
plan_ended: "Un admin a écourté ce minuteur : « {{- plan}} »"
