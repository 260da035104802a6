from selenium.webdriver.common.by import By


def test_a_bad_address_is_explained(driver, listener, shop):
    driver.get(shop)
    heard = listener.during(driver.find_element(By.XPATH, "//button[.='Pay']").click)
    heard.says("Email", "invalid", "Enter an address with an @")
    listener.assert_screen(within="main")
