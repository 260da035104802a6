#include <systemd/sd-bus.h>
#include "../loaded_on_demand.h"

#define UTTER_SD_BUS_FUNCTIONS(F) \
  F(sd_bus_close) F(sd_bus_get_events) F(sd_bus_get_fd) F(sd_bus_message_append_basic) \
  F(sd_bus_message_close_container) F(sd_bus_message_enter_container) F(sd_bus_message_exit_container) \
  F(sd_bus_message_get_error) F(sd_bus_message_get_member) F(sd_bus_message_get_path) \
  F(sd_bus_message_get_reply_cookie) F(sd_bus_message_get_sender) F(sd_bus_message_is_signal) \
  F(sd_bus_message_new_method_call) F(sd_bus_message_open_container) F(sd_bus_message_peek_type) \
  F(sd_bus_message_read_basic) F(sd_bus_message_unref) F(sd_bus_new) F(sd_bus_process) F(sd_bus_send) \
  F(sd_bus_set_address) F(sd_bus_set_bus_client) F(sd_bus_start) F(sd_bus_unref)

UTTER_LOADED_ON_DEMAND(utter_sd_bus, "libsystemd.so.0", UTTER_SD_BUS_FUNCTIONS)
