#include <stdio.h>
#include <editline/readline.h>
#include "../loaded_on_demand.h"

#define UTTER_EDIT_FUNCTIONS(F) \
  F(add_history) F(readline)

UTTER_LOADED_ON_DEMAND(utter_edit, "libedit.so.2", UTTER_EDIT_FUNCTIONS)
