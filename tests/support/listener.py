"""A scene that only notes what it is given."""

from gops_arcade.scenes.scene import Scene


class Listener(Scene):
    def __init__(self, player, takes_text=False):
        super().__init__(player.game)
        self.takes_text = takes_text
        self.presses, self.text = [], ""
        player.game.stack.push(self)

    @property
    def actions(self):
        return [press.action.value for press in self.presses if press.action]

    def handle(self, press):
        self.presses.append(press)

    def typed(self, text):
        self.text += text

    def erased(self):
        self.text = self.text[:-1]

    def draw(self, canvas):
        pass
