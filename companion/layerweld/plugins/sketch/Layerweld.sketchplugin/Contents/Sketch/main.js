(() => {
/* Layerweld 0.3.0, built from plugin_bridge/sketch/main/index.ts by `npm run build`. */
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);
var __async = (__this, __arguments, generator) => {
  return new Promise((resolve, reject) => {
    var fulfilled = (value) => {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    };
    var rejected = (value) => {
      try {
        step(generator.throw(value));
      } catch (e) {
        reject(e);
      }
    };
    var step = (x) => x.done ? resolve(x.value) : Promise.resolve(x.value).then(fulfilled, rejected);
    step((generator = generator.apply(__this, __arguments)).next());
  });
};

// ../node_modules/@skpm/promise/index.js
var require_promise = __commonJS({
  "../node_modules/@skpm/promise/index.js"(exports2, module2) {
    function promiseFinally(callback) {
      var constructor = this.constructor;
      return this.then(
        function(value) {
          return constructor.resolve(callback()).then(function() {
            return value;
          });
        },
        function(reason) {
          return constructor.resolve(callback()).then(function() {
            return constructor.reject(reason);
          });
        }
      );
    }
    function noop() {
    }
    function Promise2(fn) {
      if (!(this instanceof Promise2))
        throw new TypeError("Promises must be constructed via new");
      if (typeof fn !== "function") throw new TypeError("not a function");
      this._state = 0;
      this._handled = false;
      this._value = void 0;
      this._deferreds = [];
      doResolve(fn, this);
    }
    function handle(self, deferred) {
      while (self._state === 3) {
        self = self._value;
      }
      if (self._state === 0) {
        self._deferreds.push(deferred);
        return;
      }
      self._handled = true;
      Promise2._immediateFn(function() {
        var cb = self._state === 1 ? deferred.onFulfilled : deferred.onRejected;
        if (cb === null) {
          (self._state === 1 ? resolve : reject)(deferred.promise, self._value);
          return;
        }
        var ret;
        try {
          ret = cb(self._value);
        } catch (e) {
          reject(deferred.promise, e);
          return;
        }
        resolve(deferred.promise, ret);
      });
    }
    function resolve(self, newValue) {
      try {
        if (newValue === self)
          throw new TypeError("A promise cannot be resolved with itself.");
        if (newValue && (typeof newValue === "object" || typeof newValue === "function")) {
          var then = newValue.then;
          if (newValue instanceof Promise2) {
            self._state = 3;
            self._value = newValue;
            finale(self);
            return;
          } else if (typeof then === "function") {
            doResolve(then.bind(newValue), self);
            return;
          }
        }
        self._state = 1;
        self._value = newValue;
        finale(self);
      } catch (e) {
        reject(self, e);
      }
    }
    function reject(self, newValue) {
      self._state = 2;
      self._value = newValue;
      finale(self);
    }
    function finale(self) {
      if (self._state === 2 && self._deferreds.length === 0) {
        Promise2._immediateFn(function() {
          if (!self._handled) {
            Promise2._unhandledRejectionFn(self._value, self);
          }
        });
      }
      for (var i = 0, len = self._deferreds.length; i < len; i++) {
        handle(self, self._deferreds[i]);
      }
      self._deferreds = null;
    }
    function Handler(onFulfilled, onRejected, promise) {
      this.onFulfilled = typeof onFulfilled === "function" ? onFulfilled : null;
      this.onRejected = typeof onRejected === "function" ? onRejected : null;
      this.promise = promise;
    }
    function doResolve(fn, self) {
      var done = false;
      try {
        fn(
          function(value) {
            if (done) {
              Promise2._multipleResolvesFn("resolve", self, value);
              return;
            }
            done = true;
            resolve(self, value);
          },
          function(reason) {
            if (done) {
              Promise2._multipleResolvesFn("reject", self, reason);
              return;
            }
            done = true;
            reject(self, reason);
          }
        );
      } catch (ex) {
        if (done) {
          Promise2._multipleResolvesFn("reject", self, ex);
          return;
        }
        done = true;
        reject(self, ex);
      }
    }
    Promise2.prototype["catch"] = function(onRejected) {
      return this.then(null, onRejected);
    };
    Promise2.prototype.then = function(onFulfilled, onRejected) {
      var prom = new this.constructor(noop);
      handle(this, new Handler(onFulfilled, onRejected, prom));
      return prom;
    };
    Promise2.prototype["finally"] = promiseFinally;
    Promise2.all = function(arr) {
      return new Promise2(function(resolve2, reject2) {
        if (!Array.isArray(arr)) {
          return reject2(new TypeError("Promise.all accepts an array"));
        }
        var args2 = Array.prototype.slice.call(arr);
        if (args2.length === 0) return resolve2([]);
        var remaining = args2.length;
        function res(i2, val) {
          try {
            if (val && (typeof val === "object" || typeof val === "function")) {
              var then = val.then;
              if (typeof then === "function") {
                then.call(
                  val,
                  function(val2) {
                    res(i2, val2);
                  },
                  reject2
                );
                return;
              }
            }
            args2[i2] = val;
            if (--remaining === 0) {
              resolve2(args2);
            }
          } catch (ex) {
            reject2(ex);
          }
        }
        for (var i = 0; i < args2.length; i++) {
          res(i, args2[i]);
        }
      });
    };
    Promise2.resolve = function(value) {
      if (value && typeof value === "object" && value.constructor === Promise2) {
        return value;
      }
      return new Promise2(function(resolve2) {
        resolve2(value);
      });
    };
    Promise2.reject = function(value) {
      return new Promise2(function(resolve2, reject2) {
        reject2(value);
      });
    };
    Promise2.race = function(arr) {
      return new Promise2(function(resolve2, reject2) {
        if (!Array.isArray(arr)) {
          return reject2(new TypeError("Promise.race accepts an array"));
        }
        for (var i = 0, len = arr.length; i < len; i++) {
          Promise2.resolve(arr[i]).then(resolve2, reject2);
        }
      });
    };
    Promise2._immediateFn = setImmediate;
    Promise2._unhandledRejectionFn = function _unhandledRejectionFn(err, promise) {
      if (typeof process !== "undefined" && process.listenerCount && (process.listenerCount("unhandledRejection") || process.listenerCount("uncaughtException"))) {
        process.emit("unhandledRejection", err, promise);
        process.emit("uncaughtException", err, "unhandledRejection");
      } else if (typeof console !== "undefined" && console) {
        console.warn("Possible Unhandled Promise Rejection:", err);
      }
    };
    Promise2._multipleResolvesFn = function _multipleResolvesFn(type, promise, value) {
      if (typeof process !== "undefined" && process.emit) {
        process.emit("multipleResolves", type, promise, value);
      }
    };
    module2.exports = Promise2;
  }
});

// ../node_modules/@skpm/dialog/lib/utils.js
var require_utils = __commonJS({
  "../node_modules/@skpm/dialog/lib/utils.js"(exports2, module2) {
    module2.exports.getURL = function getURL(path) {
      return NSURL.URLWithString(
        String(
          NSString.stringWithString(path).stringByExpandingTildeInPath()
        ).replace(/ /g, "%20")
      );
    };
    module2.exports.runDialog = function runDialog(dialog2, getResult, document) {
      if (!document) {
        var returnCode = dialog2.runModal();
        return Promise.resolve(getResult(dialog2, returnCode));
      }
      var fiber = coscript.createFiber();
      var window = (document.sketchObject || document).documentWindow();
      return new Promise(function p(resolve, reject) {
        dialog2.beginSheetModalForWindow_completionHandler(
          window,
          __mocha__.createBlock_function("v16@?0q8", function onCompletion(_returnCode) {
            try {
              resolve(getResult(dialog2, _returnCode));
            } catch (err) {
              reject(err);
            }
            NSApp.endSheet(dialog2);
            if (fiber) {
              fiber.cleanup();
            } else {
              coscript.shouldKeepAround = false;
            }
          })
        );
      });
    };
    module2.exports.runDialogSync = function runDialog(dialog2, getResult, document) {
      var returnCode;
      if (!document) {
        returnCode = dialog2.runModal();
        return getResult(dialog2, returnCode);
      }
      var window = (document.sketchObject || document).documentWindow();
      dialog2.beginSheetModalForWindow_completionHandler(
        window,
        __mocha__.createBlock_function("v16@?0q8", function onCompletion(_returnCode) {
          NSApp.stopModalWithCode(_returnCode);
        })
      );
      returnCode = NSApp.runModalForWindow(window);
      NSApp.endSheet(dialog2);
      return getResult(dialog2, returnCode);
    };
  }
});

// ../node_modules/@skpm/dialog/lib/open-dialog.js
var require_open_dialog = __commonJS({
  "../node_modules/@skpm/dialog/lib/open-dialog.js"(exports2, module2) {
    var utils = require_utils();
    function setupOptions(document, options) {
      if (!document || typeof document.isKindOfClass !== "function" && !document.sketchObject) {
        options = document;
        document = void 0;
      }
      if (!options) {
        options = {};
      }
      var dialog2 = NSOpenPanel.openPanel();
      if (options.title) {
        dialog2.title = options.title;
      }
      if (options.defaultPath) {
        dialog2.setDirectoryURL(utils.getURL(options.defaultPath));
      }
      if (options.buttonLabel) {
        dialog2.prompt = options.buttonLabel;
      }
      if (options.filters && options.filters.length) {
        var exts = [];
        options.filters.forEach(function setFilter(filter) {
          filter.extensions.forEach(function setExtension(ext) {
            exts.push(ext);
          });
        });
        dialog2.allowedFileTypes = exts;
      }
      var hasProperty = Array.isArray(options.properties) && options.properties.length > 0;
      dialog2.canChooseFiles = hasProperty && options.properties.indexOf("openFile") !== -1;
      dialog2.canChooseDirectories = hasProperty && options.properties.indexOf("openDirectory") !== -1;
      dialog2.allowsMultipleSelection = hasProperty && options.properties.indexOf("multiSelections") !== -1;
      dialog2.showsHiddenFiles = hasProperty && options.properties.indexOf("showHiddenFiles") !== -1;
      dialog2.canCreateDirectories = hasProperty && options.properties.indexOf("createDirectory") !== -1;
      dialog2.resolvesAliases = !hasProperty || options.properties.indexOf("noResolveAliases") === -1;
      dialog2.treatsFilePackagesAsDirectories = hasProperty && options.properties.indexOf("treatPackageAsDirectory") !== -1;
      if (options.message) {
        dialog2.message = options.message;
      }
      return {
        document,
        options,
        dialog: dialog2
      };
    }
    module2.exports.openDialog = function openDialog(document, options) {
      var setup = setupOptions(document, options);
      return utils.runDialog(
        setup.dialog,
        function getResult(_dialog, returnCode) {
          if (returnCode != NSOKButton) {
            return {
              canceled: true,
              filePaths: []
            };
          }
          var result = [];
          var urls = _dialog.URLs();
          for (var k = 0; k < urls.length; k += 1) {
            result.push(String(urls[k].path()));
          }
          return {
            canceled: false,
            filePaths: result
          };
        },
        setup.document
      );
    };
    module2.exports.openDialogSync = function openDialogSync(document, options) {
      var setup = setupOptions(document, options);
      return utils.runDialogSync(
        setup.dialog,
        function getResult(_dialog, returnCode) {
          if (returnCode != NSOKButton) {
            return [];
          }
          var result = [];
          var urls = _dialog.URLs();
          for (var k = 0; k < urls.length; k += 1) {
            result.push(String(urls[k].path()));
          }
          return result;
        },
        setup.document
      );
    };
  }
});

// ../node_modules/@skpm/dialog/lib/save-dialog.js
var require_save_dialog = __commonJS({
  "../node_modules/@skpm/dialog/lib/save-dialog.js"(exports2, module2) {
    var utils = require_utils();
    function setupOptions(document, options) {
      if (!document || typeof document.isKindOfClass !== "function" && !document.sketchObject) {
        options = document;
        document = void 0;
      }
      if (!options) {
        options = {};
      }
      var dialog2 = NSSavePanel.savePanel();
      if (options.title) {
        dialog2.title = options.title;
      }
      if (options.defaultPath) {
        dialog2.setDirectoryURL(utils.getURL(options.defaultPath));
        if (options.defaultPath[0] === "." || options.defaultPath[0] === "~" || options.defaultPath[0] === "/") {
          var parts = options.defaultPath.split("/");
          if (parts.length > 1 && parts[parts.length - 1]) {
            dialog2.setNameFieldStringValue(parts[parts.length - 1]);
          }
        } else {
          dialog2.setNameFieldStringValue(options.defaultPath);
        }
      }
      if (options.buttonLabel) {
        dialog2.prompt = options.buttonLabel;
      }
      if (options.filters && options.filters.length) {
        var exts = [];
        options.filters.forEach(function setFilter(filter) {
          filter.extensions.forEach(function setExtension(ext) {
            exts.push(ext);
          });
        });
        if (dialog2.allowedContentTypes) {
          dialog2.allowedContentTypes = exts.map((ext) => UTType.typeWithFilenameExtension(ext));
        } else {
          dialog2.allowedFileTypes = exts;
        }
      }
      if (options.message) {
        dialog2.message = options.message;
      }
      if (options.nameFieldLabel) {
        dialog2.nameFieldLabel = options.nameFieldLabel;
      }
      if (options.showsTagField) {
        dialog2.showsTagField = options.showsTagField;
      }
      return {
        document,
        options,
        dialog: dialog2
      };
    }
    module2.exports.saveDialog = function saveDialog(document, options) {
      var setup = setupOptions(document, options);
      return utils.runDialog(
        setup.dialog,
        function getResult(_dialog, returnCode) {
          return {
            canceled: returnCode != NSOKButton,
            filePath: returnCode == NSOKButton ? String(_dialog.URL().path()) : void 0
          };
        },
        setup.document
      );
    };
    module2.exports.saveDialogSync = function saveDialogSync(document, options) {
      var setup = setupOptions(document, options);
      return utils.runDialogSync(
        setup.dialog,
        function getResult(_dialog, returnCode) {
          return returnCode == NSOKButton ? String(_dialog.URL().path()) : void 0;
        },
        setup.document
      );
    };
  }
});

// ../node_modules/@skpm/dialog/lib/message-box.js
var require_message_box = __commonJS({
  "../node_modules/@skpm/dialog/lib/message-box.js"(exports2, module2) {
    var utils = require_utils();
    var typeMap = {
      none: 0,
      info: 1,
      error: 2,
      question: 1,
      warning: 2
    };
    function setupOptions(document, options) {
      if (!document || typeof document.isKindOfClass !== "function" && !document.sketchObject) {
        options = document;
        document = void 0;
      } else if (document.sketchObject) {
        document = document.sketchObject;
      }
      if (!options) {
        options = {};
      }
      var dialog2 = NSAlert.alloc().init();
      if (options.type) {
        dialog2.alertStyle = typeMap[options.type] || 0;
      }
      if (options.buttons && options.buttons.length) {
        options.buttons.forEach(function addButton(button) {
          dialog2.addButtonWithTitle(
            options.normalizeAccessKeys ? button.replace(/&/g, "") : button
          );
        });
      }
      if (typeof options.defaultId !== "undefined") {
        var buttons = dialog2.buttons();
        if (options.defaultId < buttons.length) {
          buttons[0].setKeyEquivalent("");
          buttons[options.defaultId].setKeyEquivalent("\r");
        }
      }
      if (options.title) {
      }
      if (options.message) {
        dialog2.messageText = options.message;
      }
      if (options.detail) {
        dialog2.informativeText = options.detail;
      }
      if (options.checkboxLabel) {
        dialog2.showsSuppressionButton = true;
        dialog2.suppressionButton().title = options.checkboxLabel;
        if (typeof options.checkboxChecked !== "undefined") {
          dialog2.suppressionButton().state = options.checkboxChecked ? NSOnState : NSOffState;
        }
      }
      if (options.icon) {
        if (typeof options.icon === "string") {
          options.icon = NSImage.alloc().initWithContentsOfFile(options.icon);
        }
        dialog2.icon = options.icon;
      } else if (typeof __command !== "undefined" && __command.pluginBundle() && __command.pluginBundle().icon()) {
        dialog2.icon = __command.pluginBundle().icon();
      } else {
        var icon = NSImage.imageNamed("plugins");
        if (icon) {
          dialog2.icon = icon;
        }
      }
      return {
        document,
        options,
        dialog: dialog2
      };
    }
    module2.exports.messageBox = function messageBox(document, options) {
      var setup = setupOptions(document, options);
      return utils.runDialog(
        setup.dialog,
        function getResult(_dialog, returnCode) {
          return {
            response: setup.options.buttons && setup.options.buttons.length ? Number(returnCode) - 1e3 : Number(returnCode),
            checkboxChecked: _dialog.suppressionButton().state() == NSOnState
          };
        },
        setup.document
      );
    };
    module2.exports.messageBoxSync = function messageBoxSync(document, options) {
      var setup = setupOptions(document, options);
      return utils.runDialogSync(
        setup.dialog,
        function getResult(_dialog, returnCode) {
          return setup.options.buttons && setup.options.buttons.length ? Number(returnCode) - 1e3 : Number(returnCode);
        },
        setup.document
      );
    };
  }
});

// ../node_modules/@skpm/dialog/lib/index.js
var require_lib = __commonJS({
  "../node_modules/@skpm/dialog/lib/index.js"(exports2, module2) {
    module2.exports = {
      showOpenDialog: require_open_dialog().openDialog,
      showOpenDialogSync: require_open_dialog().openDialogSync,
      showSaveDialog: require_save_dialog().saveDialog,
      showSaveDialogSync: require_save_dialog().saveDialogSync,
      showMessageBox: require_message_box().messageBox,
      showMessageBoxSync: require_message_box().messageBoxSync
      // showErrorBox: require('./error-box'),
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/browser-api.js
var require_browser_api = __commonJS({
  "../node_modules/sketch-module-web-view/lib/browser-api.js"(exports2, module2) {
    function parseHexColor(color) {
      if (!color || color[0] !== "#") {
        if (color && typeof color.isKindOfClass === "function" && color.isKindOfClass(NSColor)) {
          return color;
        }
        throw new Error(
          "Incorrect color formating. It should be an hex color: #RRGGBBAA"
        );
      }
      var source = color.substr(1);
      if (source.length === 3) {
        source += "F";
      } else if (source.length === 6) {
        source += "FF";
      }
      var hex2;
      if (source.length === 4) {
        for (var i = 0; i < 4; i += 1) {
          hex2 += source[i];
          hex2 += source[i];
        }
      } else if (source.length === 8) {
        hex2 = source;
      } else {
        return NSColor.whiteColor();
      }
      var r = parseInt(hex2.slice(0, 2), 16) / 255;
      var g = parseInt(hex2.slice(2, 4), 16) / 255;
      var b = parseInt(hex2.slice(4, 6), 16) / 255;
      var a = parseInt(hex2.slice(6, 8), 16) / 255;
      return NSColor.colorWithSRGBRed_green_blue_alpha(r, g, b, a);
    }
    module2.exports = function(browserWindow, panel, webview) {
      browserWindow._panel = panel;
      browserWindow._webview = webview;
      browserWindow._destroyed = false;
      browserWindow.destroy = function() {
        return panel.close();
      };
      browserWindow.close = function() {
        if (panel.delegate().utils && panel.delegate().utils.parentWindow) {
          var shouldClose = true;
          browserWindow.emit("close", {
            get defaultPrevented() {
              return !shouldClose;
            },
            preventDefault: function() {
              shouldClose = false;
            }
          });
          if (shouldClose) {
            panel.delegate().utils.parentWindow.endSheet(panel);
          }
          return;
        }
        if (!browserWindow.isClosable()) {
          return;
        }
        panel.performClose(null);
      };
      function focus(focused) {
        if (!browserWindow.isVisible()) {
          return;
        }
        if (focused) {
          NSApplication.sharedApplication().activateIgnoringOtherApps(true);
          panel.makeKeyAndOrderFront(null);
        } else {
          panel.orderBack(null);
          NSApp.mainWindow().makeKeyAndOrderFront(null);
        }
      }
      browserWindow.focus = focus.bind(this, true);
      browserWindow.blur = focus.bind(this, false);
      browserWindow.isFocused = function() {
        return panel.isKeyWindow();
      };
      browserWindow.isDestroyed = function() {
        return browserWindow._destroyed;
      };
      browserWindow.show = function() {
        NSApp.activateIgnoringOtherApps(true);
        if (panel.delegate().utils && panel.delegate().utils.parentWindow) {
          return panel.delegate().utils.parentWindow.beginSheet_completionHandler(
            panel,
            __mocha__.createBlock_function("v16@?0q8", function() {
              browserWindow.emit("closed");
            })
          );
        }
        return panel.makeKeyAndOrderFront(null);
      };
      browserWindow.showInactive = function() {
        return panel.orderFrontRegardless();
      };
      browserWindow.hide = function() {
        return panel.orderOut(null);
      };
      browserWindow.isVisible = function() {
        return panel.isVisible();
      };
      browserWindow.isModal = function() {
        return false;
      };
      browserWindow.maximize = function() {
        if (!browserWindow.isMaximized()) {
          panel.zoom(null);
        }
      };
      browserWindow.unmaximize = function() {
        if (browserWindow.isMaximized()) {
          panel.zoom(null);
        }
      };
      browserWindow.isMaximized = function() {
        if ((panel.styleMask() & NSResizableWindowMask) !== 0) {
          return panel.isZoomed();
        }
        var rectScreen = NSScreen.mainScreen().visibleFrame();
        var rectWindow = panel.frame();
        return rectScreen.origin.x == rectWindow.origin.x && rectScreen.origin.y == rectWindow.origin.y && rectScreen.size.width == rectWindow.size.width && rectScreen.size.height == rectWindow.size.height;
      };
      browserWindow.minimize = function() {
        return panel.miniaturize(null);
      };
      browserWindow.restore = function() {
        return panel.deminiaturize(null);
      };
      browserWindow.isMinimized = function() {
        return panel.isMiniaturized();
      };
      browserWindow.setFullScreen = function(fullscreen) {
        if (fullscreen !== browserWindow.isFullscreen()) {
          panel.toggleFullScreen(null);
        }
      };
      browserWindow.isFullscreen = function() {
        return panel.styleMask() & NSFullScreenWindowMask;
      };
      browserWindow.setAspectRatio = function(aspectRatio) {
        if (aspectRatio > 0) {
          panel.setAspectRatio(NSMakeSize(aspectRatio, 1));
        } else {
          panel.setResizeIncrements(NSMakeSize(1, 1));
        }
      };
      browserWindow.setBounds = function(bounds, animate) {
        if (!bounds) {
          return;
        }
        if (browserWindow.isFullscreen()) {
          return;
        }
        const newBounds = Object.assign(browserWindow.getBounds(), bounds);
        var cocoaBounds = NSMakeRect(
          newBounds.x,
          0,
          newBounds.width,
          newBounds.height
        );
        var screen = NSScreen.screens().firstObject();
        cocoaBounds.origin.y = NSHeight(screen.frame()) - newBounds.y;
        panel.setFrame_display_animate(cocoaBounds, true, animate);
      };
      browserWindow.getBounds = function() {
        const cocoaBounds = panel.frame();
        var mainScreenRect = NSScreen.screens().firstObject().frame();
        return {
          x: cocoaBounds.origin.x,
          y: Math.round(NSHeight(mainScreenRect) - cocoaBounds.origin.y),
          width: cocoaBounds.size.width,
          height: cocoaBounds.size.height
        };
      };
      browserWindow.setContentBounds = function(bounds, animate) {
        browserWindow.setBounds(bounds, animate);
      };
      browserWindow.getContentBounds = function() {
        return browserWindow.getBounds();
      };
      browserWindow.setSize = function(width, height, animate) {
        return browserWindow.setBounds({ width, height }, animate);
      };
      browserWindow.getSize = function() {
        var bounds = browserWindow.getBounds();
        return [bounds.width, bounds.height];
      };
      browserWindow.setContentSize = function(width, height, animate) {
        return browserWindow.setContentBounds(
          { width, height },
          animate
        );
      };
      browserWindow.getContentSize = function() {
        var bounds = browserWindow.getContentBounds();
        return [bounds.width, bounds.height];
      };
      browserWindow.setMinimumSize = function(width, height) {
        const minSize = CGSizeMake(width, height);
        panel.setContentMinSize(minSize);
      };
      browserWindow.getMinimumSize = function() {
        const size = panel.contentMinSize();
        return [size.width, size.height];
      };
      browserWindow.setMaximumSize = function(width, height) {
        const maxSize = CGSizeMake(width, height);
        panel.setContentMaxSize(maxSize);
      };
      browserWindow.getMaximumSize = function() {
        const size = panel.contentMaxSize();
        return [size.width, size.height];
      };
      browserWindow.setResizable = function(resizable) {
        return browserWindow._setStyleMask(resizable, NSResizableWindowMask);
      };
      browserWindow.isResizable = function() {
        return panel.styleMask() & NSResizableWindowMask;
      };
      browserWindow.setMovable = function(movable) {
        return panel.setMovable(movable);
      };
      browserWindow.isMovable = function() {
        return panel.isMovable();
      };
      browserWindow.setMinimizable = function(minimizable) {
        return browserWindow._setStyleMask(minimizable, NSMiniaturizableWindowMask);
      };
      browserWindow.isMinimizable = function() {
        return panel.styleMask() & NSMiniaturizableWindowMask;
      };
      browserWindow.setMaximizable = function(maximizable) {
        if (panel.standardWindowButton(NSWindowZoomButton)) {
          panel.standardWindowButton(NSWindowZoomButton).setEnabled(maximizable);
        }
      };
      browserWindow.isMaximizable = function() {
        return panel.standardWindowButton(NSWindowZoomButton) && panel.standardWindowButton(NSWindowZoomButton).isEnabled();
      };
      browserWindow.setFullScreenable = function(fullscreenable) {
        browserWindow._setCollectionBehavior(
          fullscreenable,
          NSWindowCollectionBehaviorFullScreenPrimary
        );
        browserWindow._setCollectionBehavior(
          !fullscreenable,
          NSWindowCollectionBehaviorFullScreenAuxiliary
        );
      };
      browserWindow.isFullScreenable = function() {
        var collectionBehavior = panel.collectionBehavior();
        return collectionBehavior & NSWindowCollectionBehaviorFullScreenPrimary;
      };
      browserWindow.setClosable = function(closable) {
        browserWindow._setStyleMask(closable, NSClosableWindowMask);
      };
      browserWindow.isClosable = function() {
        return panel.styleMask() & NSClosableWindowMask;
      };
      browserWindow.setAlwaysOnTop = function(top, level, relativeLevel) {
        var windowLevel = NSNormalWindowLevel;
        var maxWindowLevel = CGWindowLevelForKey(kCGMaximumWindowLevelKey);
        var minWindowLevel = CGWindowLevelForKey(kCGMinimumWindowLevelKey);
        if (top) {
          if (level === "normal") {
            windowLevel = NSNormalWindowLevel;
          } else if (level === "torn-off-menu") {
            windowLevel = NSTornOffMenuWindowLevel;
          } else if (level === "modal-panel") {
            windowLevel = NSModalPanelWindowLevel;
          } else if (level === "main-menu") {
            windowLevel = NSMainMenuWindowLevel;
          } else if (level === "status") {
            windowLevel = NSStatusWindowLevel;
          } else if (level === "pop-up-menu") {
            windowLevel = NSPopUpMenuWindowLevel;
          } else if (level === "screen-saver") {
            windowLevel = NSScreenSaverWindowLevel;
          } else if (level === "dock") {
            windowLevel = NSDockWindowLevel;
          } else {
            windowLevel = NSFloatingWindowLevel;
          }
        }
        var newLevel = windowLevel + (relativeLevel || 0);
        if (newLevel >= minWindowLevel && newLevel <= maxWindowLevel) {
          panel.setLevel(newLevel);
        } else {
          throw new Error(
            "relativeLevel must be between " + minWindowLevel + " and " + maxWindowLevel
          );
        }
      };
      browserWindow.isAlwaysOnTop = function() {
        return panel.level() !== NSNormalWindowLevel;
      };
      browserWindow.moveTop = function() {
        return panel.orderFrontRegardless();
      };
      browserWindow.center = function() {
        panel.center();
      };
      browserWindow.setPosition = function(x, y, animate) {
        return browserWindow.setBounds({ x, y }, animate);
      };
      browserWindow.getPosition = function() {
        var bounds = browserWindow.getBounds();
        return [bounds.x, bounds.y];
      };
      browserWindow.setTitle = function(title) {
        panel.setTitle(title);
      };
      browserWindow.getTitle = function() {
        return String(panel.title());
      };
      var attentionRequestId = 0;
      browserWindow.flashFrame = function(flash) {
        if (flash) {
          attentionRequestId = NSApp.requestUserAttention(NSInformationalRequest);
        } else {
          NSApp.cancelUserAttentionRequest(attentionRequestId);
          attentionRequestId = 0;
        }
      };
      browserWindow.getNativeWindowHandle = function() {
        return panel;
      };
      browserWindow.getNativeWebViewHandle = function() {
        return webview;
      };
      browserWindow.loadURL = function(url) {
        if (/^(?!https?|file).*\.html?$/.test(url)) {
          if (typeof __command !== "undefined" && __command.pluginBundle()) {
            url = "file://" + __command.pluginBundle().urlForResourceNamed(url).path();
          }
        }
        if (/^file:\/\/.*\.html?$/.test(url)) {
          url = NSString.alloc().initWithString(url);
          url = url.stringByAddingPercentEncodingWithAllowedCharacters(
            NSCharacterSet.URLQueryAllowedCharacterSet()
          );
          webview.loadFileURL_allowingReadAccessToURL(
            NSURL.URLWithString(url),
            NSURL.URLWithString("file:///")
          );
          return;
        }
        const properURL = NSURL.URLWithString(url);
        const urlRequest = NSURLRequest.requestWithURL(properURL);
        webview.loadRequest(urlRequest);
      };
      browserWindow.reload = function() {
        webview.reload();
      };
      browserWindow.setHasShadow = function(hasShadow) {
        return panel.setHasShadow(hasShadow);
      };
      browserWindow.hasShadow = function() {
        return panel.hasShadow();
      };
      browserWindow.setOpacity = function(opacity) {
        return panel.setAlphaValue(opacity);
      };
      browserWindow.getOpacity = function() {
        return panel.alphaValue();
      };
      browserWindow.setVisibleOnAllWorkspaces = function(visible) {
        return browserWindow._setCollectionBehavior(
          visible,
          NSWindowCollectionBehaviorCanJoinAllSpaces
        );
      };
      browserWindow.isVisibleOnAllWorkspaces = function() {
        var collectionBehavior = panel.collectionBehavior();
        return collectionBehavior & NSWindowCollectionBehaviorCanJoinAllSpaces;
      };
      browserWindow.setIgnoreMouseEvents = function(ignore) {
        return panel.setIgnoresMouseEvents(ignore);
      };
      browserWindow.setContentProtection = function(enable) {
        panel.setSharingType(enable ? NSWindowSharingNone : NSWindowSharingReadOnly);
      };
      browserWindow.setAutoHideCursor = function(autoHide) {
        panel.setDisableAutoHideCursor(autoHide);
      };
      browserWindow.setVibrancy = function(type) {
        var effectView = browserWindow._vibrantView;
        if (!type) {
          if (effectView == null) {
            return;
          }
          effectView.removeFromSuperview();
          panel.setVibrantView(null);
          return;
        }
        if (effectView == null) {
          var contentView = panel.contentView();
          effectView = NSVisualEffectView.alloc().initWithFrame(
            contentView.bounds()
          );
          browserWindow._vibrantView = effectView;
          effectView.setAutoresizingMask(NSViewWidthSizable | NSViewHeightSizable);
          effectView.setBlendingMode(NSVisualEffectBlendingModeBehindWindow);
          effectView.setState(NSVisualEffectStateActive);
          effectView.setFrame(contentView.bounds());
          contentView.addSubview_positioned_relativeTo(
            effectView,
            NSWindowBelow,
            null
          );
        }
        var vibrancyType = NSVisualEffectMaterialLight;
        if (type === "appearance-based") {
          vibrancyType = NSVisualEffectMaterialAppearanceBased;
        } else if (type === "light") {
          vibrancyType = NSVisualEffectMaterialLight;
        } else if (type === "dark") {
          vibrancyType = NSVisualEffectMaterialDark;
        } else if (type === "titlebar") {
          vibrancyType = NSVisualEffectMaterialTitlebar;
        } else if (type === "selection") {
          vibrancyType = NSVisualEffectMaterialSelection;
        } else if (type === "menu") {
          vibrancyType = NSVisualEffectMaterialMenu;
        } else if (type === "popover") {
          vibrancyType = NSVisualEffectMaterialPopover;
        } else if (type === "sidebar") {
          vibrancyType = NSVisualEffectMaterialSidebar;
        } else if (type === "medium-light") {
          vibrancyType = NSVisualEffectMaterialMediumLight;
        } else if (type === "ultra-dark") {
          vibrancyType = NSVisualEffectMaterialUltraDark;
        }
        effectView.setMaterial(vibrancyType);
      };
      browserWindow._setBackgroundColor = function(colorName) {
        var color = parseHexColor(colorName);
        webview.setValue_forKey(false, "drawsBackground");
        panel.backgroundColor = color;
      };
      browserWindow._invalidate = function() {
        panel.flushWindow();
        panel.contentView().setNeedsDisplay(true);
      };
      browserWindow._setStyleMask = function(on, flag) {
        var wasMaximizable = browserWindow.isMaximizable();
        if (on) {
          panel.setStyleMask(panel.styleMask() | flag);
        } else {
          panel.setStyleMask(panel.styleMask() & ~flag);
        }
        browserWindow.setMaximizable(wasMaximizable);
      };
      browserWindow._setCollectionBehavior = function(on, flag) {
        var wasMaximizable = browserWindow.isMaximizable();
        if (on) {
          panel.setCollectionBehavior(panel.collectionBehavior() | flag);
        } else {
          panel.setCollectionBehavior(panel.collectionBehavior() & ~flag);
        }
        browserWindow.setMaximizable(wasMaximizable);
      };
      browserWindow._showWindowButton = function(button) {
        var view = panel.standardWindowButton(button);
        view.superview().addSubview_positioned_relative(view, NSWindowAbove, null);
      };
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/constants.js
var require_constants = __commonJS({
  "../node_modules/sketch-module-web-view/lib/constants.js"(exports2, module2) {
    module2.exports = {
      JS_BRIDGE: "__skpm_sketchBridge",
      JS_BRIDGE_RESULT_SUCCESS: "__skpm_sketchBridge_success",
      JS_BRIDGE_RESULT_ERROR: "__skpm_sketchBridge_error",
      START_MOVING_WINDOW: "__skpm_startMovingWindow",
      EXECUTE_JAVASCRIPT: "__skpm_executeJS",
      EXECUTE_JAVASCRIPT_SUCCESS: "__skpm_executeJS_success_",
      EXECUTE_JAVASCRIPT_ERROR: "__skpm_executeJS_error_"
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/execute-javascript.js
var require_execute_javascript = __commonJS({
  "../node_modules/sketch-module-web-view/lib/execute-javascript.js"(exports2, module2) {
    var CONSTANTS = require_constants();
    module2.exports = function(webview, browserWindow) {
      function executeJavaScript(script, userGesture, callback) {
        if (typeof userGesture === "function") {
          callback = userGesture;
          userGesture = false;
        }
        var fiber = coscript.createFiber();
        if (webview.navigationDelegate().state && webview.navigationDelegate().state.wasReady == 0) {
          return new Promise(function(resolve, reject) {
            browserWindow.once("ready-to-show", function() {
              executeJavaScript(script, userGesture, callback).then(resolve).catch(reject);
              fiber.cleanup();
            });
          });
        }
        return new Promise(function(resolve, reject) {
          var requestId = Math.random();
          browserWindow.webContents.on(
            CONSTANTS.EXECUTE_JAVASCRIPT_SUCCESS + requestId,
            function(res) {
              try {
                if (callback) {
                  callback(null, res);
                }
                resolve(res);
              } catch (err) {
                reject(err);
              }
              fiber.cleanup();
            }
          );
          browserWindow.webContents.on(
            CONSTANTS.EXECUTE_JAVASCRIPT_ERROR + requestId,
            function(err) {
              try {
                if (callback) {
                  callback(err);
                  resolve();
                } else {
                  reject(err);
                }
              } catch (err2) {
                reject(err2);
              }
              fiber.cleanup();
            }
          );
          webview.evaluateJavaScript_completionHandler(
            module2.exports.wrapScript(script, requestId),
            null
          );
        });
      }
      return executeJavaScript;
    };
    module2.exports.wrapScript = function(script, requestId) {
      return "window." + CONSTANTS.EXECUTE_JAVASCRIPT + "(" + requestId + ", " + JSON.stringify(script) + ")";
    };
    module2.exports.injectScript = function(webView) {
      var source = "window." + CONSTANTS.EXECUTE_JAVASCRIPT + ' = function(id, script) {  try {    var res = eval(script);    if (res && typeof res.then === "function" && typeof res.catch === "function") {      res.then(function (res2) {        window.postMessage("' + CONSTANTS.EXECUTE_JAVASCRIPT_SUCCESS + '" + id, res2);      })      .catch(function (err) {        window.postMessage("' + CONSTANTS.EXECUTE_JAVASCRIPT_ERROR + '" + id, err);      })    } else {      window.postMessage("' + CONSTANTS.EXECUTE_JAVASCRIPT_SUCCESS + '" + id, res);    }  } catch (err) {    window.postMessage("' + CONSTANTS.EXECUTE_JAVASCRIPT_ERROR + '" + id, err);  }}';
      var script = WKUserScript.alloc().initWithSource_injectionTime_forMainFrameOnly(
        source,
        0,
        true
      );
      webView.configuration().userContentController().addUserScript(script);
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/webview-api.js
var require_webview_api = __commonJS({
  "../node_modules/sketch-module-web-view/lib/webview-api.js"(exports2, module2) {
    var EventEmitter = require("events");
    var executeJavaScript = require_execute_javascript();
    module2.exports = function buildAPI(browserWindow, panel, webview) {
      var webContents = new EventEmitter();
      webContents.loadURL = browserWindow.loadURL;
      webContents.loadFile = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.downloadURL = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.getURL = function() {
        return String(webview.URL());
      };
      webContents.getTitle = function() {
        return String(webview.title());
      };
      webContents.isDestroyed = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.focus = browserWindow.focus;
      webContents.isFocused = browserWindow.isFocused;
      webContents.isLoading = function() {
        return !!webview.loading();
      };
      webContents.isLoadingMainFrame = function() {
        return !!webview.loading();
      };
      webContents.isWaitingForResponse = function() {
        return !webview.loading();
      };
      webContents.stop = function() {
        webview.stopLoading();
      };
      webContents.reload = function() {
        webview.reload();
      };
      webContents.reloadIgnoringCache = function() {
        webview.reloadFromOrigin();
      };
      webContents.canGoBack = function() {
        return !!webview.canGoBack();
      };
      webContents.canGoForward = function() {
        return !!webview.canGoForward();
      };
      webContents.canGoToOffset = function(offset) {
        return !!webview.backForwardList().itemAtIndex(offset);
      };
      webContents.clearHistory = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.goBack = function() {
        webview.goBack();
      };
      webContents.goForward = function() {
        webview.goForward();
      };
      webContents.goToIndex = function(index) {
        var backForwardList = webview.backForwardList();
        var backList = backForwardList.backList();
        var backListLength = backList.count();
        if (backListLength > index) {
          webview.loadRequest(NSURLRequest.requestWithURL(backList[index]));
          return;
        }
        var forwardList = backForwardList.forwardList();
        if (forwardList.count() > index - backListLength) {
          webview.loadRequest(
            NSURLRequest.requestWithURL(forwardList[index - backListLength])
          );
          return;
        }
        throw new Error("Cannot go to index " + index);
      };
      webContents.goToOffset = function(offset) {
        if (!webContents.canGoToOffset(offset)) {
          throw new Error("Cannot go to offset " + offset);
        }
        webview.loadRequest(
          NSURLRequest.requestWithURL(webview.backForwardList().itemAtIndex(offset))
        );
      };
      webContents.isCrashed = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.setUserAgent = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.getUserAgent = function() {
        const userAgent = webview.customUserAgent();
        return userAgent ? String(userAgent) : void 0;
      };
      webContents.insertCSS = function(css) {
        var source = "var style = document.createElement('style'); style.innerHTML = " + css.replace(/"/, '\\"') + "; document.head.appendChild(style);";
        var script = WKUserScript.alloc().initWithSource_injectionTime_forMainFrameOnly(
          source,
          0,
          true
        );
        webview.configuration().userContentController().addUserScript(script);
      };
      webContents.insertJS = function(source) {
        var script = WKUserScript.alloc().initWithSource_injectionTime_forMainFrameOnly(
          source,
          0,
          true
        );
        webview.configuration().userContentController().addUserScript(script);
      };
      webContents.executeJavaScript = executeJavaScript(webview, browserWindow);
      webContents.setIgnoreMenuShortcuts = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.setAudioMuted = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.isAudioMuted = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.setZoomFactor = function(factor) {
        webview.setMagnification_centeredAtPoint(factor, CGPointMake(0, 0));
      };
      webContents.getZoomFactor = function(callback) {
        callback(Number(webview.magnification()));
      };
      webContents.setZoomLevel = function(level) {
        webContents.setZoomFactor(Math.pow(1.2, level));
      };
      webContents.getZoomLevel = function(callback) {
        callback(Math.log(Number(webview.magnification())) / Math.log(1.2));
      };
      webContents.setVisualZoomLevelLimits = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.setLayoutZoomLevelLimits = function() {
        console.warn(
          "Not implemented yet, please open a PR on https://github.com/skpm/sketch-module-web-view :)"
        );
      };
      webContents.send = function() {
        const script = "window.postMessage({isSketchMessage: true,origin: '" + String(__command.identifier()) + "',args: " + JSON.stringify([].slice.call(arguments)) + '}, "*")';
        webview.evaluateJavaScript_completionHandler(script, null);
      };
      webContents.getNativeWebview = function() {
        return webview;
      };
      browserWindow.webContents = webContents;
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/fitSubview.js
var require_fitSubview = __commonJS({
  "../node_modules/sketch-module-web-view/lib/fitSubview.js"(exports2, module2) {
    function addEdgeConstraint(edge, subview, view, constant) {
      view.addConstraint(
        NSLayoutConstraint.constraintWithItem_attribute_relatedBy_toItem_attribute_multiplier_constant(
          subview,
          edge,
          NSLayoutRelationEqual,
          view,
          edge,
          1,
          constant
        )
      );
    }
    module2.exports = function fitSubviewToView(subview, view, constants) {
      constants = constants || [];
      subview.setTranslatesAutoresizingMaskIntoConstraints(false);
      addEdgeConstraint(NSLayoutAttributeLeft, subview, view, constants[0] || 0);
      addEdgeConstraint(NSLayoutAttributeTop, subview, view, constants[1] || 0);
      addEdgeConstraint(NSLayoutAttributeRight, subview, view, constants[2] || 0);
      addEdgeConstraint(NSLayoutAttributeBottom, subview, view, constants[3] || 0);
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/dispatch-first-click.js
var require_dispatch_first_click = __commonJS({
  "../node_modules/sketch-module-web-view/lib/dispatch-first-click.js"(exports2, module2) {
    var tagsToFocus = '["text", "textarea", "date", "datetime-local", "email", "number", "month", "password", "search", "tel", "time", "url", "week" ]';
    module2.exports = function(webView, event) {
      var point = webView.convertPoint_fromView(event.locationInWindow(), null);
      return "var el = document.elementFromPoint(" + // get the DOM element that match the event
      point.x + ", " + point.y + '); if (el && el.tagName === "SELECT") {  var event = document.createEvent("MouseEvents");  event.initMouseEvent("mousedown", true, true, window);  el.dispatchEvent(event);} else if (el && ' + // some tags need to be focused instead of clicked
      tagsToFocus + '.indexOf(el.type) >= 0 && el.focus) {el.focus();} else if (el) {el.dispatchEvent(new Event("click", {bubbles: true}))}';
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/inject-client-messaging.js
var require_inject_client_messaging = __commonJS({
  "../node_modules/sketch-module-web-view/lib/inject-client-messaging.js"(exports2, module2) {
    var CONSTANTS = require_constants();
    module2.exports = function(webView) {
      var source = `window.originalPostMessage = window.postMessage;window.postMessage = function(actionName) {  if (!actionName) {    throw new Error('missing action name')  }  var id = String(Math.random()).replace(".", "");    var args = [].slice.call(arguments);    args.unshift(id);  return new Promise(function (resolve, reject) {    window["` + CONSTANTS.JS_BRIDGE_RESULT_SUCCESS + '" + id] = resolve;    window["' + CONSTANTS.JS_BRIDGE_RESULT_ERROR + '" + id] = reject;    window.webkit.messageHandlers.' + CONSTANTS.JS_BRIDGE + ".postMessage(JSON.stringify(args));  });}";
      var script = WKUserScript.alloc().initWithSource_injectionTime_forMainFrameOnly(
        source,
        0,
        true
      );
      webView.configuration().userContentController().addUserScript(script);
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/movable-area.js
var require_movable_area = __commonJS({
  "../node_modules/sketch-module-web-view/lib/movable-area.js"(exports2, module2) {
    var CONSTANTS = require_constants();
    module2.exports.injectScript = function(webView) {
      var source = `(function () {document.addEventListener('mousedown', onMouseDown);function shouldDrag(target) {  if (!target || (target.dataset || {}).appRegion === "no-drag") { return false }  if ((target.dataset || {}).appRegion === "drag") { return true }  return shouldDrag(target.parentElement)};function onMouseDown(e) {  if (e.button !== 0 || !shouldDrag(e.target)) { return }  window.postMessage("` + CONSTANTS.START_MOVING_WINDOW + '");};})()';
      var script = WKUserScript.alloc().initWithSource_injectionTime_forMainFrameOnly(
        source,
        0,
        true
      );
      webView.configuration().userContentController().addUserScript(script);
    };
    module2.exports.setupHandler = function(browserWindow) {
      var initialMouseLocation = null;
      var initialWindowPosition = null;
      var interval = null;
      function moveWindow() {
        if (!initialWindowPosition || NSEvent.pressedMouseButtons() !== 1) {
          clearInterval(interval);
          initialMouseLocation = null;
          initialWindowPosition = null;
          return;
        }
        var mouse = NSEvent.mouseLocation();
        browserWindow.setPosition(
          initialWindowPosition.x + (mouse.x - initialMouseLocation.x),
          initialWindowPosition.y + (initialMouseLocation.y - mouse.y),
          // y is inverted
          false
        );
      }
      browserWindow.webContents.on(CONSTANTS.START_MOVING_WINDOW, function() {
        initialMouseLocation = NSEvent.mouseLocation();
        var position = browserWindow.getPosition();
        initialWindowPosition = {
          x: position[0],
          y: position[1]
        };
        interval = setInterval(moveWindow, 1e3 / 60);
      });
    };
  }
});

// ../node_modules/mocha-js-delegate/index.js
var require_mocha_js_delegate = __commonJS({
  "../node_modules/mocha-js-delegate/index.js"(exports, module) {
    module.exports = function MochaDelegate(definition, superclass) {
      var uniqueClassName = "MochaJSDelegate_DynamicClass_" + NSUUID.UUID().UUIDString();
      var delegateClassDesc = MOClassDescription.allocateDescriptionForClassWithName_superclass_(
        uniqueClassName,
        superclass || NSObject
      );
      var handlers = {};
      var ivars = {};
      function setHandlerForSelector(selectorString, func) {
        var handlerHasBeenSet = selectorString in handlers;
        var selector = NSSelectorFromString(selectorString);
        handlers[selectorString] = func;
        if (!handlerHasBeenSet) {
          var args = [];
          var regex = /:/g;
          while (regex.exec(selectorString)) {
            args.push("arg" + args.length);
          }
          var dynamicFunction = eval(
            "(function (" + args.join(", ") + ") { return handlers[selectorString].apply(this, arguments); })"
          );
          delegateClassDesc.addInstanceMethodWithSelector_function(
            selector,
            dynamicFunction
          );
        }
      }
      function setIvar(key, value) {
        var ivarHasBeenSet = key in handlers;
        ivars[key] = value;
        if (!ivarHasBeenSet) {
          delegateClassDesc.addInstanceVariableWithName_typeEncoding(key, "@");
          var description = MOPropertyDescription.new();
          description.name = key;
          description.typeEncoding = "@";
          description.weak = true;
          description.ivarName = key;
          delegateClassDesc.addProperty(description);
        }
      }
      this.getClass = function() {
        return NSClassFromString(uniqueClassName);
      };
      this.getClassInstance = function(instanceVariables) {
        var instance = NSClassFromString(uniqueClassName).new();
        Object.keys(ivars).forEach(function(key) {
          instance[key] = ivars[key];
        });
        Object.keys(instanceVariables || {}).forEach(function(key) {
          instance[key] = instanceVariables[key];
        });
        return instance;
      };
      this.new = this.getClassInstance;
      if (typeof definition === "object") {
        Object.keys(definition).forEach(
          function(key) {
            if (typeof definition[key] === "function") {
              setHandlerForSelector(key, definition[key]);
            } else {
              setIvar(key, definition[key]);
            }
          }
        );
      }
      delegateClassDesc.registerClass();
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/parseWebArguments.js
var require_parseWebArguments = __commonJS({
  "../node_modules/sketch-module-web-view/lib/parseWebArguments.js"(exports2, module2) {
    module2.exports = function(webArguments) {
      var args2 = null;
      try {
        args2 = JSON.parse(webArguments);
      } catch (e) {
      }
      if (!args2 || !args2.constructor || args2.constructor !== Array || args2.length == 0) {
        return null;
      }
      return args2;
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/set-delegates.js
var require_set_delegates = __commonJS({
  "../node_modules/sketch-module-web-view/lib/set-delegates.js"(exports2, module2) {
    var ObjCClass = require_mocha_js_delegate();
    var parseWebArguments = require_parseWebArguments();
    var CONSTANTS = require_constants();
    var WindowDelegateClass;
    var NavigationDelegateClass;
    var WebScriptHandlerClass;
    var ThemeObserverClass;
    module2.exports = function(browserWindow, panel, webview, options) {
      if (!ThemeObserverClass) {
        ThemeObserverClass = new ObjCClass({
          utils: null,
          "observeValueForKeyPath:ofObject:change:context:": function(keyPath, object, change) {
            const newAppearance = change[NSKeyValueChangeNewKey];
            const isDark = String(
              newAppearance.bestMatchFromAppearancesWithNames([
                "NSAppearanceNameAqua",
                "NSAppearanceNameDarkAqua"
              ])
            ) === "NSAppearanceNameDarkAqua";
            this.utils.executeJavaScript(
              "document.body.classList.remove('__skpm-" + (isDark ? "light" : "dark") + "'); document.body.classList.add('__skpm-" + (isDark ? "dark" : "light") + "')"
            );
          }
        });
      }
      if (!WindowDelegateClass) {
        WindowDelegateClass = new ObjCClass({
          utils: null,
          panel: null,
          "windowDidResize:": function() {
            this.utils.emit("resize");
          },
          "windowDidMiniaturize:": function() {
            this.utils.emit("minimize");
          },
          "windowDidDeminiaturize:": function() {
            this.utils.emit("restore");
          },
          "windowDidEnterFullScreen:": function() {
            this.utils.emit("enter-full-screen");
          },
          "windowDidExitFullScreen:": function() {
            this.utils.emit("leave-full-screen");
          },
          "windowDidMove:": function() {
            this.utils.emit("move");
            this.utils.emit("moved");
          },
          "windowShouldClose:": function() {
            var shouldClose = 1;
            this.utils.emit("close", {
              get defaultPrevented() {
                return !shouldClose;
              },
              preventDefault: function() {
                shouldClose = 0;
              }
            });
            return shouldClose;
          },
          "windowWillClose:": function() {
            this.utils.emit("closed");
          },
          "windowDidBecomeKey:": function() {
            this.utils.emit("focus", this.panel.currentEvent());
          },
          "windowDidResignKey:": function() {
            this.utils.emit("blur");
          }
        });
      }
      if (!NavigationDelegateClass) {
        NavigationDelegateClass = new ObjCClass({
          state: {
            wasReady: 0
          },
          utils: null,
          // // Called when the web view begins to receive web content.
          "webView:didCommitNavigation:": function(webView) {
            this.utils.emit("will-navigate", {}, String(String(webView.URL())));
          },
          // // Called when web content begins to load in a web view.
          "webView:didStartProvisionalNavigation:": function() {
            this.utils.emit("did-start-navigation");
            this.utils.emit("did-start-loading");
          },
          // Called when a web view receives a server redirect.
          "webView:didReceiveServerRedirectForProvisionalNavigation:": function() {
            this.utils.emit("did-get-redirect-request");
          },
          // // Called when the web view needs to respond to an authentication challenge.
          // 'webView:didReceiveAuthenticationChallenge:completionHandler:': function(
          //   webView,
          //   challenge,
          //   completionHandler
          // ) {
          //   function callback(username, password) {
          //     completionHandler(
          //       0,
          //       NSURLCredential.credentialWithUser_password_persistence(
          //         username,
          //         password,
          //         1
          //       )
          //     )
          //   }
          //   var protectionSpace = challenge.protectionSpace()
          //   this.utils.emit(
          //     'login',
          //     {},
          //     {
          //       method: String(protectionSpace.authenticationMethod()),
          //       url: 'not implemented', // TODO:
          //       referrer: 'not implemented', // TODO:
          //     },
          //     {
          //       isProxy: !!protectionSpace.isProxy(),
          //       scheme: String(protectionSpace.protocol()),
          //       host: String(protectionSpace.host()),
          //       port: Number(protectionSpace.port()),
          //       realm: String(protectionSpace.realm()),
          //     },
          //     callback
          //   )
          // },
          // Called when an error occurs during navigation.
          // 'webView:didFailNavigation:withError:': function(
          //   webView,
          //   navigation,
          //   error
          // ) {},
          // Called when an error occurs while the web view is loading content.
          "webView:didFailProvisionalNavigation:withError:": function(webView, navigation, error) {
            this.utils.emit("did-fail-load", error);
          },
          // Called when the navigation is complete.
          "webView:didFinishNavigation:": function() {
            if (this.state.wasReady == 0) {
              this.state.wasReady = 1;
              this.utils.emitBrowserEvent("ready-to-show");
            }
            this.utils.emit("did-navigate");
            this.utils.emit("did-frame-navigate");
            this.utils.emit("did-stop-loading");
            this.utils.emit("did-finish-load");
            this.utils.emit("did-frame-finish-load");
          },
          // Called when the web view’s web content process is terminated.
          "webViewWebContentProcessDidTerminate:": function() {
            this.utils.emit("dom-ready");
          }
          // Decides whether to allow or cancel a navigation.
          // webView:decidePolicyForNavigationAction:decisionHandler:
          // Decides whether to allow or cancel a navigation after its response is known.
          // webView:decidePolicyForNavigationResponse:decisionHandler:
        });
      }
      if (!WebScriptHandlerClass) {
        WebScriptHandlerClass = new ObjCClass({
          utils: null,
          "userContentController:didReceiveScriptMessage:": function(_, message) {
            var args2 = this.utils.parseWebArguments(String(message.body()));
            if (!args2) {
              return;
            }
            if (!args2[0] || typeof args2[0] !== "string") {
              return;
            }
            args2[0] = String(args2[0]);
            this.utils.emit.apply(this, args2);
          }
        });
      }
      var themeObserver = ThemeObserverClass.new({
        utils: {
          executeJavaScript(script2) {
            webview.evaluateJavaScript_completionHandler(script2, null);
          }
        }
      });
      var script = WKUserScript.alloc().initWithSource_injectionTime_forMainFrameOnly(
        "document.addEventListener('DOMContentLoaded', function() { document.body.classList.add('__skpm-" + (typeof MSTheme !== "undefined" && MSTheme.sharedTheme().isDark() ? "dark" : "light") + "') }, false)",
        0,
        true
      );
      webview.configuration().userContentController().addUserScript(script);
      NSApplication.sharedApplication().addObserver_forKeyPath_options_context(
        themeObserver,
        "effectiveAppearance",
        NSKeyValueObservingOptionNew,
        null
      );
      var threadDictionary = NSThread.mainThread().threadDictionary();
      threadDictionary[browserWindow.id + ".themeObserver"] = themeObserver;
      var navigationDelegate = NavigationDelegateClass.new({
        utils: {
          setTitle: browserWindow.setTitle.bind(browserWindow),
          emitBrowserEvent() {
            try {
              browserWindow.emit.apply(browserWindow, arguments);
            } catch (err) {
              if (typeof process !== "undefined" && process.listenerCount && process.listenerCount("uncaughtException")) {
                process.emit("uncaughtException", err, "uncaughtException");
              } else {
                console.error(err);
                throw err;
              }
            }
          },
          emit() {
            try {
              browserWindow.webContents.emit.apply(
                browserWindow.webContents,
                arguments
              );
            } catch (err) {
              if (typeof process !== "undefined" && process.listenerCount && process.listenerCount("uncaughtException")) {
                process.emit("uncaughtException", err, "uncaughtException");
              } else {
                console.error(err);
                throw err;
              }
            }
          }
        },
        state: {
          wasReady: 0
        }
      });
      webview.setNavigationDelegate(navigationDelegate);
      var webScriptHandler = WebScriptHandlerClass.new({
        utils: {
          emit(id, type) {
            if (!type) {
              webview.evaluateJavaScript_completionHandler(
                CONSTANTS.JS_BRIDGE_RESULT_SUCCESS + id + "()",
                null
              );
              return;
            }
            var args2 = [];
            for (var i = 2; i < arguments.length; i += 1) args2.push(arguments[i]);
            var listeners = browserWindow.webContents.listeners(type);
            Promise.all(
              listeners.map(function(l) {
                return Promise.resolve().then(function() {
                  return l.apply(l, args2);
                });
              })
            ).then(function(res) {
              webview.evaluateJavaScript_completionHandler(
                CONSTANTS.JS_BRIDGE_RESULT_SUCCESS + id + "(" + JSON.stringify(res) + ")",
                null
              );
            }).catch(function(err) {
              webview.evaluateJavaScript_completionHandler(
                CONSTANTS.JS_BRIDGE_RESULT_ERROR + id + "(" + JSON.stringify(err) + ")",
                null
              );
            });
          },
          parseWebArguments
        }
      });
      webview.configuration().userContentController().addScriptMessageHandler_name(webScriptHandler, CONSTANTS.JS_BRIDGE);
      var utils = {
        emit() {
          try {
            browserWindow.emit.apply(browserWindow, arguments);
          } catch (err) {
            if (typeof process !== "undefined" && process.listenerCount && process.listenerCount("uncaughtException")) {
              process.emit("uncaughtException", err, "uncaughtException");
            } else {
              console.error(err);
              throw err;
            }
          }
        }
      };
      if (options.modal) {
        var msdocument;
        if (options.parent.type === "Document") {
          msdocument = options.parent.sketchObject;
        } else {
          msdocument = options.parent;
        }
        if (msdocument && String(msdocument.class()) === "MSDocumentData") {
          msdocument = msdocument.delegate();
        }
        utils.parentWindow = msdocument.windowForSheet();
      }
      var windowDelegate = WindowDelegateClass.new({
        utils,
        panel
      });
      panel.setDelegate(windowDelegate);
    };
  }
});

// ../node_modules/sketch-module-web-view/lib/index.js
var require_lib2 = __commonJS({
  "../node_modules/sketch-module-web-view/lib/index.js"(exports2, module2) {
    var EventEmitter = require("events");
    var buildBrowserAPI = require_browser_api();
    var buildWebAPI = require_webview_api();
    var fitSubviewToView = require_fitSubview();
    var dispatchFirstClick = require_dispatch_first_click();
    var injectClientMessaging = require_inject_client_messaging();
    var movableArea = require_movable_area();
    var executeJavaScript = require_execute_javascript();
    var setDelegates = require_set_delegates();
    function BrowserWindow2(options) {
      options = options || {};
      var identifier = options.identifier || String(NSUUID.UUID().UUIDString());
      var threadDictionary = NSThread.mainThread().threadDictionary();
      var existingBrowserWindow = BrowserWindow2.fromId(identifier);
      if (existingBrowserWindow) {
        return existingBrowserWindow;
      }
      var browserWindow = new EventEmitter();
      browserWindow.id = identifier;
      if (options.modal && !options.parent) {
        throw new Error("A modal needs to have a parent.");
      }
      var fiber = coscript.createFiber();
      var width = options.width || 800;
      var height = options.height || 600;
      var mainScreenRect = NSScreen.screens().firstObject().frame();
      var cocoaBounds = NSMakeRect(
        typeof options.x !== "undefined" ? options.x : Math.round((NSWidth(mainScreenRect) - width) / 2),
        typeof options.y !== "undefined" ? NSHeight(mainScreenRect) - options.y : Math.round((NSHeight(mainScreenRect) - height) / 2),
        width,
        height
      );
      if (options.titleBarStyle && options.titleBarStyle !== "default") {
        options.frame = false;
      }
      var useStandardWindow = options.windowType !== "textured";
      var styleMask = NSTitledWindowMask;
      if (options.minimizable !== false) {
        styleMask |= NSMiniaturizableWindowMask;
      }
      if (options.closable !== false) {
        styleMask |= NSClosableWindowMask;
      }
      if (options.resizable !== false) {
        styleMask |= NSResizableWindowMask;
      }
      if (!useStandardWindow || options.transparent || options.frame === false) {
        styleMask |= NSTexturedBackgroundWindowMask;
      }
      var panel = NSPanel.alloc().initWithContentRect_styleMask_backing_defer(
        cocoaBounds,
        styleMask,
        NSBackingStoreBuffered,
        true
      );
      var wkwebviewConfig = WKWebViewConfiguration.alloc().init();
      var webView = WKWebView.alloc().initWithFrame_configuration(
        CGRectMake(0, 0, options.width || 800, options.height || 600),
        wkwebviewConfig
      );
      injectClientMessaging(webView);
      webView.setAutoresizingMask(NSViewWidthSizable | NSViewHeightSizable);
      buildBrowserAPI(browserWindow, panel, webView);
      buildWebAPI(browserWindow, panel, webView);
      setDelegates(browserWindow, panel, webView, options);
      if (options.windowType === "desktop") {
        panel.setLevel(kCGDesktopWindowLevel - 1);
        panel.setCollectionBehavior(
          NSWindowCollectionBehaviorCanJoinAllSpaces | NSWindowCollectionBehaviorStationary | NSWindowCollectionBehaviorIgnoresCycle
        );
      }
      if (typeof options.minWidth !== "undefined" || typeof options.minHeight !== "undefined") {
        browserWindow.setMinimumSize(options.minWidth || 0, options.minHeight || 0);
      }
      if (typeof options.maxWidth !== "undefined" || typeof options.maxHeight !== "undefined") {
        browserWindow.setMaximumSize(
          options.maxWidth || 1e4,
          options.maxHeight || 1e4
        );
      }
      if (options.transparent || options.frame === false) {
        panel.titlebarAppearsTransparent = true;
        panel.titleVisibility = NSWindowTitleHidden;
        panel.setOpaque(0);
        panel.isMovableByWindowBackground = true;
        var toolbar2 = NSToolbar.alloc().initWithIdentifier(
          "titlebarStylingToolbar"
        );
        toolbar2.setShowsBaselineSeparator(false);
        panel.setToolbar(toolbar2);
      }
      if (options.titleBarStyle === "hiddenInset") {
        var toolbar = NSToolbar.alloc().initWithIdentifier("titlebarStylingToolbar");
        toolbar.setShowsBaselineSeparator(false);
        panel.setToolbar(toolbar);
      }
      if (options.frame === false || !options.useContentSize) {
        browserWindow.setSize(width, height);
      }
      if (options.center) {
        browserWindow.center();
      }
      if (options.alwaysOnTop) {
        browserWindow.setAlwaysOnTop(true);
      }
      if (options.fullscreen) {
        browserWindow.setFullScreen(true);
      }
      browserWindow.setFullScreenable(!!options.fullscreenable);
      let title = options.title;
      if (options.frame === false) {
        title = void 0;
      } else if (typeof title === "undefined" && typeof __command !== "undefined" && __command.pluginBundle()) {
        title = __command.pluginBundle().name();
      }
      if (title) {
        browserWindow.setTitle(title);
      }
      var backgroundColor = options.backgroundColor;
      if (options.transparent) {
        backgroundColor = NSColor.clearColor();
      }
      if (!backgroundColor && options.frame === false && options.vibrancy) {
        backgroundColor = NSColor.clearColor();
      }
      browserWindow._setBackgroundColor(
        backgroundColor || NSColor.windowBackgroundColor()
      );
      if (options.hasShadow === false) {
        browserWindow.setHasShadow(false);
      }
      if (typeof options.opacity !== "undefined") {
        browserWindow.setOpacity(options.opacity);
      }
      options.webPreferences = options.webPreferences || {};
      webView.configuration().preferences().setValue_forKey(
        options.webPreferences.devTools !== false,
        "developerExtrasEnabled"
      );
      webView.configuration().preferences().setValue_forKey(
        options.webPreferences.javascript !== false,
        "javaScriptEnabled"
      );
      webView.configuration().preferences().setValue_forKey(!!options.webPreferences.plugins, "plugInsEnabled");
      webView.configuration().preferences().setValue_forKey(
        options.webPreferences.minimumFontSize || 0,
        "minimumFontSize"
      );
      if (options.webPreferences.zoomFactor) {
        webView.setMagnification(options.webPreferences.zoomFactor);
      }
      var contentView = panel.contentView();
      if (options.frame !== false) {
        webView.setFrame(contentView.bounds());
        contentView.addSubview(webView);
      } else {
        contentView.setAutoresizingMask(NSViewWidthSizable | NSViewHeightSizable);
        fitSubviewToView(contentView, contentView.superview());
        webView.setFrame(contentView.bounds());
        contentView.addSubview(webView);
        if (panel.standardWindowButton(NSWindowFullScreenButton)) {
          panel.standardWindowButton(NSWindowFullScreenButton).setHidden(true);
        }
        if (!options.titleBarStyle || options.titleBarStyle === "default") {
          panel.standardWindowButton(NSWindowZoomButton).setHidden(true);
          panel.standardWindowButton(NSWindowMiniaturizeButton).setHidden(true);
          panel.standardWindowButton(NSWindowCloseButton).setHidden(true);
          panel.standardWindowButton(NSWindowZoomButton).setEnabled(false);
        }
      }
      if (options.vibrancy) {
        browserWindow.setVibrancy(options.vibrancy);
      }
      browserWindow.setMaximizable(options.maximizable !== false);
      panel.setHidesOnDeactivate(options.hidesOnDeactivate !== false);
      if (options.remembersWindowFrame) {
        panel.setFrameAutosaveName(identifier);
        panel.setFrameUsingName_force(panel.frameAutosaveName(), false);
      }
      if (options.acceptsFirstMouse) {
        browserWindow.on("focus", function(event) {
          if (event.type() === NSEventTypeLeftMouseDown) {
            browserWindow.webContents.executeJavaScript(dispatchFirstClick(webView, event)).catch(() => {
            });
          }
        });
      }
      executeJavaScript.injectScript(webView);
      movableArea.injectScript(webView);
      movableArea.setupHandler(browserWindow);
      if (options.show !== false) {
        browserWindow.show();
      }
      browserWindow.on("closed", function() {
        browserWindow._destroyed = true;
        threadDictionary.removeObjectForKey(identifier);
        var observer = threadDictionary[identifier + ".themeObserver"];
        if (observer) {
          NSApplication.sharedApplication().removeObserver_forKeyPath(
            observer,
            "effectiveAppearance"
          );
          threadDictionary.removeObjectForKey(identifier + ".themeObserver");
        }
        fiber.cleanup();
      });
      threadDictionary[identifier] = panel;
      fiber.onCleanup(function() {
        if (!browserWindow._destroyed) {
          browserWindow.destroy();
        }
      });
      return browserWindow;
    }
    BrowserWindow2.fromId = function(identifier) {
      var threadDictionary = NSThread.mainThread().threadDictionary();
      if (threadDictionary[identifier]) {
        return BrowserWindow2.fromPanel(threadDictionary[identifier], identifier);
      }
      return void 0;
    };
    BrowserWindow2.fromPanel = function(panel, identifier) {
      var browserWindow = new EventEmitter();
      browserWindow.id = identifier;
      if (!panel || !panel.contentView) {
        throw new Error("needs to pass an NSPanel");
      }
      var webView = null;
      var subviews = panel.contentView().subviews();
      for (var i = 0; i < subviews.length; i += 1) {
        if (!webView && !subviews[i].isKindOfClass(WKInspectorWKWebView) && subviews[i].isKindOfClass(WKWebView)) {
          webView = subviews[i];
        }
      }
      if (!webView) {
        throw new Error("The panel needs to have a webview");
      }
      buildBrowserAPI(browserWindow, panel, webView);
      buildWebAPI(browserWindow, panel, webView);
      setDelegates(browserWindow, panel, webView, {});
      return browserWindow;
    };
    module2.exports = BrowserWindow2;
  }
});

// sketch/main/promise.ts
var import_promise = __toESM(require_promise(), 1);
Object.assign(globalThis, { Promise: import_promise.default });

// sketch/main/index.ts
var import_sketch7 = __toESM(require("sketch"), 1);

// core/journal.ts
var Journal = class {
  constructor() {
    __publicField(this, "batches", []);
  }
  /** Starts a batch. The function that it returns records the inverse of each edit as it is made. */
  begin() {
    const batch = [];
    this.batches.push(batch);
    return (inverse) => batch.push(inverse);
  }
  takeBack() {
    reverse(this.batches.pop() ?? []);
  }
  rollBack() {
    reverse(this.batches.splice(0).flat());
  }
  forget() {
    this.batches = [];
  }
};
function reverse(inverses) {
  const errors = [];
  for (const inverse of inverses.reverse()) {
    try {
      inverse();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

// sketch/main/history.ts
var History = class {
  constructor(document) {
    __publicField(this, "document", document);
    __publicField(this, "journal", new Journal());
    __publicField(this, "coalescing", false);
  }
  edit(change) {
    if (!this.coalescing) this.maker?.startCoalescingHistory?.();
    this.coalescing = true;
    const done = change(this.journal.begin());
    this.document.processPendingChanges?.();
    return done;
  }
  takeBack() {
    this.journal.takeBack();
    this.document.processPendingChanges?.();
  }
  rollBack() {
    try {
      this.journal.rollBack();
    } finally {
      this.commit();
    }
  }
  commit() {
    this.journal.forget();
    if (!this.coalescing) return;
    this.coalescing = false;
    this.document.processPendingChanges?.();
    this.maker?.registerHistoryMomentTitle?.("Layerweld");
    this.maker?.finishCoalescingHistory?.();
  }
  get maker() {
    return this.document.sketchObject.historyMaker?.();
  }
};

// core/present.ts
function present(layer) {
  if (!layer) throw new Error("A layer was deleted while Layerweld was working on it.");
  return layer;
}

// sketch/main/layers.ts
var Finder = class {
  constructor(document) {
    __publicField(this, "document", document);
    __publicField(this, "screens", /* @__PURE__ */ new Map());
  }
  /** From now on, its id means this screen. */
  note(screen) {
    this.screens.set(screen.id, screen);
  }
  screen(id) {
    const anyWithId = present(this.document.getLayerWithID(id));
    return this.screens.get(id) ?? anyWithId;
  }
  layer(id, screen) {
    return present(this.layers([id], screen)[0]);
  }
  /** Those that still exist. */
  layers(ids, screen) {
    const root = screen === void 0 ? null : this.screen(screen);
    return ids.flatMap((id) => {
      const layer = this.document.getLayerWithID(id);
      if (!layer || !root || topLevel(layer).isEqual(root)) return layer ?? [];
      return withDescendants(root).find((inner) => inner.id === id) ?? [];
    });
  }
};
function lineOf(layer) {
  const { parent } = layer;
  return parent.type === "Page" || parent.isSection ? [layer] : [layer, ...lineOf(parent)];
}
function topLevel(layer) {
  return present(lineOf(layer).pop());
}
function pageOf(layer) {
  const { parent } = layer;
  return parent.type === "Page" ? parent : pageOf(parent);
}
function withDescendants(root) {
  const layers = [root];
  for (const layer of layers)
    if (layer.type !== "Shape") layer.layers?.forEach((child) => layers.push(child));
  return layers;
}

// sketch/main/new-layers.ts
var import_sketch = __toESM(require("sketch"), 1);
var [REGULAR, BOLD] = [5, 9];
var ALIGNS = { left: "left", center: "center", right: "right", justify: "justified" };
var RULES = {
  none: {},
  underline: { textUnderline: "single" },
  strikethrough: { textStrikethrough: "single" }
};
function addLayers(page, layers, record) {
  const folders = /* @__PURE__ */ new Map();
  for (const [index, layer] of layers.entries()) {
    const [x0, y0, x1, y1] = layer.box;
    const frame = new import_sketch.default.Rectangle(x0, y0, x1 - x0, y1 - y0);
    const parent = layer.parent === null ? page : present(folders.get(layer.parent));
    const place = { parent, name: layer.name, frame };
    if (layer.type === "text") write(place, present(layer.words));
    else if (layer.type === "rectangle") paint(place, layer);
    else {
      const background = { enabled: true, color: hex(layer.fill?.colors[0] ?? [1, 1, 1, 1]) };
      const folder = index === 0 ? new import_sketch.default.Artboard({ ...place, background }) : new import_sketch.default.Group(place);
      if (index === 0) record(() => folder.remove());
      folders.set(index, folder);
      if (index === 0 ? !isFlat(layer) : isPainted(layer)) {
        const plate = new import_sketch.default.Rectangle(0, 0, frame.width, frame.height);
        paint({ parent: folder, name: "Background", frame: plate }, layer);
      }
    }
  }
  const [root, ...groups] = folders.values();
  for (const group of groups.reverse()) {
    if (group.layers.length > 0) group.adjustToFit();
    else group.remove();
  }
  return present(root).id;
}
function isFlat({ fill, image }) {
  return !image && (fill?.colors.length ?? 1) === 1;
}
function isPainted({ fill, image, border, shadow }) {
  return [fill, image, border, shadow].some(Boolean);
}
function paint({ parent, name, frame }, { fill, image, radii, border, shadow }) {
  const picture = image && {
    fillType: "Pattern",
    pattern: { patternType: "Stretch", image: { base64: image } }
  };
  const style = {
    fills: picture ? [picture] : fill ? [fillOf(fill)] : [],
    borders: border ? [{ color: hex(border.color), thickness: border.width, position: "Inside" }] : [],
    shadows: shadow ? [{ color: hex(shadow.color), x: 0, y: shadow.y, blur: shadow.blur, spread: 0 }] : []
  };
  const rectangle = new import_sketch.default.ShapePath({ name, frame, style });
  if (radii.some(Boolean))
    rectangle.points.forEach((corner, index) => corner.cornerRadius = radii[index] ?? 0);
  rectangle.parent = parent;
}
function write({ parent, name, frame }, words) {
  const style = {
    fontFamily: "Arial",
    fontWeight: words.bold ? BOLD : REGULAR,
    fontSize: Math.max(words.size, 1),
    kerning: words.letterSpacing,
    lineHeight: words.lineHeight,
    alignment: ALIGNS[words.align],
    textColor: hex(present(words.runs[0]).color),
    borders: [],
    ...RULES[words.rule]
  };
  const layer = new import_sketch.default.Text({ text: words.runs.map(({ text }) => text).join(""), style });
  Object.assign(layer, { name, fixedWidth: words.wraps, frame });
  let start = 0;
  for (const { text, color } of words.runs) {
    if (start > 0) {
      const ink = NSColor.colorWithSRGBRed_green_blue_alpha(...color);
      layer.sketchObject.addAttribute_value_forRange(
        NSForegroundColorAttributeName,
        ink,
        NSMakeRange(start, text.length)
      );
    }
    start += text.length;
  }
  layer.parent = parent;
}
function fillOf({ colors, line: [x0, y0, x1, y1] }) {
  if (colors.length === 1) return { fillType: "Color", color: hex(present(colors[0])) };
  const stops = colors.map((color, index) => ({ position: index / (colors.length - 1), color: hex(color) }));
  const gradient = { gradientType: "Linear", from: { x: x0, y: y0 }, to: { x: x1, y: y1 }, stops };
  return { fillType: "Gradient", gradient };
}
function hex(color) {
  return `#${color.map(
    (channel) => Math.round(channel * 255).toString(16).padStart(2, "0")
  ).join("")}`;
}

// sketch/main/pictures.ts
var import_sketch3 = __toESM(require("sketch"), 1);

// sketch/main/geometry.ts
var import_sketch2 = __toESM(require("sketch"), 1);

// core/boxes.ts
function boxAround(boxes) {
  const edge = (index) => boxes.map((box) => box[index]);
  return [Math.min(...edge(0)), Math.min(...edge(1)), Math.max(...edge(2)), Math.max(...edge(3))];
}

// sketch/main/geometry.ts
function convert(x, y, folder, to) {
  const converted = new import_sketch2.default.Rectangle(x, y, 0, 0).changeBasis({ from: folder, to });
  return { x: converted.x, y: converted.y };
}
function boxOnPage(layer) {
  const { width, height } = layer.frame;
  const corners = [0, width].flatMap((x) => [0, height].map((y) => convert(x, y, layer)));
  return boxAround(corners.map(({ x, y }) => [x, y, x, y]));
}
function boxOf({ origin, size }) {
  const [x, y] = [Number(origin.x), Number(origin.y)];
  return [x, y, x + Number(size.width), y + Number(size.height)];
}

// sketch/main/pictures.ts
var ALPHA_MASK = 1;
var WHOLE = { output: false, trimmed: false };
function draw(screen, layers, size) {
  return each(screen, layers, (layer, box) => paint2(layer, box, { size }));
}
function artwork(screen, layers, format) {
  return each(screen, layers, (layer, box) => {
    const { sketchObject } = layer;
    if (sketchObject.hasClippingMask() && isAlphaMask(sketchObject))
      return { ...trace(layer, box), mask: true };
    const piece = format === "svg" ? trace(layer, box) : paint2(layer, box, format);
    return { ...piece, clips: clipsOf(screen, layer) };
  });
}
function photograph(screen, maxPixels) {
  const box = inkOf(screen, screen);
  if (!box) return null;
  const [x0, y0, x1, y1] = box;
  return paint2(screen, box, { scale: Math.min(1, Math.sqrt(maxPixels / ((x1 - x0) * (y1 - y0)))) });
}
function exportPng(layer, scale) {
  const options = { ...WHOLE, formats: "png", scales: scale.toFixed(4) };
  return import_sketch3.default.export(layer, options).toString("base64");
}
function each(screen, layers, drawOne) {
  const drawn = {};
  for (const layer of layers) {
    try {
      const box = inkOf(screen, layer);
      drawn[layer.id] = box && drawOne(layer, box);
    } catch {
    }
  }
  return drawn;
}
function paint2(layer, box, format) {
  const [x0, y0, x1, y1] = box;
  return {
    png: exportPng(layer, "scale" in format ? format.scale : format.size / Math.max(x1 - x0, y1 - y0)),
    box
  };
}
function trace(layer, box) {
  return { svg: import_sketch3.default.export(layer, { ...WHOLE, formats: "svg" }).toString("utf8"), box };
}
function inkOf(screen, layer) {
  const exporter = MSSelfContainedHighLevelExporter.alloc().initWithOptions({
    formats: "png",
    trimmed: false
  });
  const request = exporter.exportRequestsForLayer_inRect_exportFormats(layer.sketchObject, CGRectNull, exporter.formatsToExport()).firstObject();
  if (!request) return null;
  const [[x0, y0, x1, y1], { x, y }] = [boxOf(request.rect()), convert(0, 0, screen)];
  return x1 > x0 && y1 > y0 ? [x0 - x, y0 - y, x1 - x, y1 - y] : null;
}
function clipsOf(screen, { id, sketchObject, parent }) {
  if (id === screen.id) return [];
  const [mask, outer] = [sketchObject.closestClippingLayer?.(), clipsOf(screen, parent)];
  if (!mask?.pathInFrameWithTransforms || isAlphaMask(mask)) return outer;
  const at = (x2, y2) => convert(x2, y2, parent, screen);
  const [{ x, y }, across, down] = [at(0, 0), at(1, 0), at(0, 1)];
  const matrix = [across.x - x, across.y - y, down.x - x, down.y - y, x, y];
  return [{ path: import_sketch3.default.ShapePath.fromNative(mask).getSVGPath(), matrix }, ...outer];
}
function isAlphaMask(mask) {
  return mask.clippingMaskMode() === ALPHA_MASK;
}

// sketch/main/screenshots.ts
var MAX_SIDE = 4096;
function findScreenshots({ selectedLayers, selectedPage }) {
  const images = selectedLayers.layers.filter((layer) => !layer.hidden && imageOf(layer));
  return {
    screenshots: images.map((layer) => ({ id: layer.id, name: layer.name, box: boxOnPage(layer) })),
    taken: selectedPage.layers.map(boxOnPage)
  };
}
function readScreenshot(layer) {
  const { width, height } = layer.frame;
  const bitmap = present(imageOf(layer)).nsimage.representations().firstObject();
  const fineness = Math.max(Math.min(bitmap.pixelsWide() / width, bitmap.pixelsHigh() / height), 1);
  return exportPng(layer, Math.min(fineness, MAX_SIDE / Math.max(width, height)));
}
function imageOf({ image, style }) {
  return image ?? style?.fills.filter(({ enabled, fillType }) => enabled && fillType === "Pattern").pop()?.pattern.image;
}

// sketch/main/snapshot.ts
var import_sketch4 = __toESM(require("sketch"), 1);

// core/twins.ts
function twinsOf(screen, links) {
  const ends = links.filter((link) => link.includes(screen)).flat();
  return [...new Set(ends)].filter((id) => id !== screen);
}

// sketch/main/snapshot.ts
var Reader = class {
  constructor(document) {
    __publicField(this, "document", document);
    __publicField(this, "linksByPage", /* @__PURE__ */ new Map());
  }
  read(screen) {
    const root = exported(screen);
    const masters = /* @__PURE__ */ new Map();
    const shapes = {};
    for (const instance of instancesIn(root)) {
      const used = new Set(symbolsOf(instance));
      const digests = [];
      for (const symbol of used) {
        const master = masters.get(symbol) ?? this.readMaster(symbol);
        masters.set(symbol, master);
        master.uses.forEach((nested) => used.add(nested));
        digests.push(master.digest);
      }
      shapes[instance.do_objectID] = digests.join();
    }
    return {
      json: withoutPixels(root),
      shapes,
      twins: twinsOf(screen.id, this.linksOn(pageOf(screen)))
    };
  }
  readMaster(symbol) {
    const master = this.document.getSymbolMasterWithID(symbol);
    if (!master) return { digest: "", uses: [] };
    const entry = exported(master);
    return { digest: digest(withoutPixels(entry)), uses: instancesIn(entry).flatMap(symbolsOf) };
  }
  /** A page is searched once, and only if it has a start point. */
  linksOn(page) {
    const known = this.linksByPage.get(page.id);
    if (known) return known;
    const links = [];
    for (const layer of hasStartPoint(page) ? withDescendants(page).slice(1) : []) {
      const { targetId, animationType } = layer.flow ?? {};
      const pairsLayers = targetId && !/^(none|slide)/.test(String(animationType));
      if (pairsLayers) links.push([topLevel(layer).id, targetId]);
    }
    this.linksByPage.set(page.id, links);
    return links;
  }
};
function hasStartPoint({ layers = [] }) {
  return layers.some((layer) => layer.isSection ? hasStartPoint(layer) : layer.flowStartPoint);
}
function exported(layer) {
  return import_sketch4.default.export(layer, { formats: "json", output: false });
}
function withoutPixels(entry) {
  return JSON.stringify(entry, (_, value) => {
    if (value?._class !== "MSJSONOriginalDataReference" || !value.sha1) return value;
    return { _class: "MSJSONFileReference", _ref: value.sha1._data };
  });
}
function instancesIn(entry) {
  return entry._class === "symbolInstance" ? [entry] : (entry.layers ?? []).flatMap(instancesIn);
}
function symbolsOf({ symbolID, overrideValues = [] }) {
  const swaps = overrideValues.filter(({ overrideName }) => overrideName.endsWith("_symbolID"));
  return [symbolID, ...swaps.map(({ value }) => value)].filter((id) => typeof id === "string");
}
function digest(text) {
  let [low, high] = [2166136261, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 16777619);
    high = Math.imul(high ^ low >>> 15, 16777619);
  }
  return `${low}:${high}`;
}

// sketch/main/steps.ts
var import_sketch5 = __toESM(require("sketch"), 1);

// sketch/main/mover.ts
var Mover = class {
  constructor(record) {
    __publicField(this, "record", record);
    __publicField(this, "unfitted", /* @__PURE__ */ new Map());
    record(() => this.fit());
  }
  /** Directly in front of `after`, or at the very back. */
  move(layer, parent, after) {
    const home = { parent: layer.parent, index: layer.index };
    this.record(() => this.put(layer, home.parent, () => home.index));
    this.put(layer, parent, () => after ? after.index + 1 : 0);
  }
  /** For a group that is empty. */
  discard(folder) {
    if (folder.layers.length > 0) throw new Error(`\u201C${folder.name}\u201D has gained layers meanwhile.`);
    this.unfitted.delete(folder.id);
    folder.remove();
  }
  /** Brings the groups that were entered or left into line with their contents, from the inside out. */
  fit() {
    const groups = [...this.unfitted.values()].map((group) => ({ group, depth: lineOf(group).length }));
    this.unfitted.clear();
    for (const { group } of groups.sort((a, b) => b.depth - a.depth)) group.adjustToFit();
  }
  put(layer, parent, index) {
    const [left, entered] = [foldersAround(layer.parent), foldersAround(parent)];
    const [from, { x, y }] = [cornerOf(left), layer.frame];
    layer.parent = parent;
    layer.index = index();
    const [to, { frame }] = [cornerOf(entered), layer];
    const shift = [from.x - to.x + (x - frame.x), from.y - to.y + (y - frame.y)];
    if (shift.some(Boolean)) frame.offset(...shift);
    const ids = [...left, ...entered].map(({ id }) => id);
    for (const folder of [...left, ...entered]) {
      const isCrossed = ids.indexOf(folder.id) === ids.lastIndexOf(folder.id);
      if (isCrossed && !folder.isFrame) this.unfitted.set(folder.id, folder);
    }
  }
};
function foldersAround(folder) {
  return lineOf(folder).slice(0, -1);
}
function cornerOf(folders) {
  return folders.reduce(({ x, y }, { frame }) => ({ x: x + frame.x, y: y + frame.y }), { x: 0, y: 0 });
}

// sketch/main/steps.ts
var WELD = "weld";
var SVG_EXPORT = { fileFormat: "svg", size: "1x" };
var [FIXED_SIZE, RELATIVE_SIZE] = [0, 3];
function applySteps(steps, find, record) {
  const mover = new Mover(record);
  const changed = steps.map((step) => {
    if (step.op === "wrap") return wrap(step, find, mover, record).id;
    const layer = find(step.layer);
    if (step.op === "rename") rename(layer, step, record);
    else if (step.op === "remember") remember(layer, step.weld, record);
    else if (step.op === "unwrap") unwrap(layer, mover, record);
    else mover.move(layer, find(step.parent), step.after === null ? null : find(step.after));
    return step.layer;
  });
  mover.fit();
  return changed;
}
function wrap(step, find, mover, record) {
  const [members, anchor] = [step.members.map(find), find(step.anchor)];
  const folder = new import_sketch5.default.Group({ parent: anchor.parent, name: step.name, frame: anchor.frame });
  record(() => mover.discard(folder));
  folder.index = anchor.index + 1;
  behaveLike(anchor, folder);
  if (step.export) folder.exportFormats = [SVG_EXPORT];
  writeWeld(folder, step.weld);
  members.forEach((member, index) => mover.move(member, folder, members[index - 1] ?? null));
  return folder;
}
function behaveLike(anchor, folder) {
  if (anchor.horizontalPins === void 0) {
    folder.sketchObject.setResizingConstraint(anchor.sketchObject.resizingConstraint());
  } else {
    for (const sizing of ["horizontalSizing", "verticalSizing"]) {
      folder[sizing] = anchor[sizing] === RELATIVE_SIZE ? RELATIVE_SIZE : FIXED_SIZE;
    }
    for (const pins of ["horizontalPins", "verticalPins"]) folder[pins] = anchor[pins];
  }
  if (floatsInStack(anchor)) folder.ignoresStackLayout = true;
  folder.sketchObject.setShouldBreakMaskChain(Boolean(anchor.sketchObject.shouldBreakMaskChain()));
}
function unwrap(folder, mover, record) {
  const { parent, index, layers } = folder;
  const floats = floatsInStack(folder);
  for (const child of [...layers].reverse()) {
    mover.move(child, parent, folder);
    if (floats) child.ignoresStackLayout = true;
  }
  mover.discard(folder);
  record(() => Object.assign(folder, { parent, index }));
}
function floatsInStack(layer) {
  return Boolean(layer.parent.stackLayout && layer.ignoresStackLayout);
}
function rename(layer, step, record) {
  const { name } = layer;
  record(() => layer.name = name);
  layer.name = step.name;
  remember(layer, step.weld, record);
  if (typeof step.export !== "boolean") return;
  const formats = [...layer.exportFormats];
  const ours = formats.find(({ fileFormat, prefix, suffix }) => fileFormat === "svg" && !prefix && !suffix);
  record(() => layer.exportFormats = formats);
  layer.exportFormats = step.export ? [...formats, SVG_EXPORT] : formats.filter((format) => format !== ours);
}
function remember(layer, weld, record) {
  const previous = import_sketch5.default.Settings.layerSettingForKey(layer, WELD) ?? "";
  record(() => writeWeld(layer, previous));
  writeWeld(layer, weld);
}
function writeWeld(layer, weld) {
  import_sketch5.default.Settings.setLayerSettingForKey(layer, WELD, weld || void 0);
}

// core/targets.ts
function targetsOn(canvas, scope) {
  const screensAmong = (layers) => layers.filter(canvas.isVisible).flatMap((layer) => {
    const inner = canvas.inSection(layer);
    return inner ? screensAmong(inner) : [layer].filter(canvas.isScreen);
  });
  const found = /* @__PURE__ */ new Map();
  const add = (screen) => {
    const entry = found.get(screen.id) ?? [{ id: screen.id, name: screen.name, selection: [] }, screen];
    found.set(screen.id, entry);
    return entry[0];
  };
  if (scope === "page") screensAmong(canvas.layers()).forEach(add);
  else if (canvas.selection.length === 0) inView(canvas, screensAmong(canvas.layers())).forEach(add);
  else {
    for (const layer of canvas.selection) {
      const [inner, screen] = [canvas.inSection(layer), canvas.topLevel(layer)];
      if (inner) screensAmong(inner).forEach(add);
      else if (canvas.isScreen(screen)) {
        const { selection } = add(screen);
        if (scope === "selection" || layer.id === screen.id) selection.push(layer.id);
      }
    }
  }
  return new Map(found.values());
}
function inView({ middleOfView: at, boxOf: boxOf2 }, screens) {
  const covers = ([x0, y0, x1, y1]) => at !== null && x0 <= at.x && at.x <= x1 && y0 <= at.y && at.y <= y1;
  return screens.filter((screen) => covers(boxOf2(screen))).slice(-1);
}

// sketch/main/viewport.ts
var import_sketch6 = __toESM(require("sketch"), 1);
var MARGIN = 48;
function middleOfView(document) {
  const rect = document.sketchObject.canvasView?.()?.visibleContentRect?.();
  if (!rect) return null;
  const [x0, y0, x1, y1] = boxOf(rect);
  return { x: (x0 + x1) / 2, y: (y0 + y1) / 2 };
}
function reveal(document, layers) {
  if (!layers[0]) return;
  document.selectedPage = pageOf(layers[0]);
  document.selectedLayers.layers = layers;
  const [x0, y0, x1, y1] = boxAround(layers.map(boxOnPage));
  const view = new import_sketch6.default.Rectangle(x0 - MARGIN, y0 - MARGIN, x1 - x0 + 2 * MARGIN, y1 - y0 + 2 * MARGIN);
  document.sketchObject.canvasView?.()?.zoomToFitRect?.(view.asCGRect());
}

// sketch/main/targets.ts
var SCREEN_TYPES = /* @__PURE__ */ new Set(["Artboard", "SymbolMaster", "Group"]);
function findTargets(finder, scope) {
  const { document } = finder;
  const canvas = {
    layers: () => document.selectedPage.layers,
    selection: document.selectedLayers.layers,
    middleOfView: middleOfView(document),
    inSection: (layer) => layer.isSection ? layer.layers ?? [] : null,
    isScreen: ({ type }) => SCREEN_TYPES.has(type),
    isVisible: ({ hidden }) => !hidden,
    topLevel,
    boxOf: boxOnPage
  };
  const found = targetsOn(canvas, scope);
  for (const screen of found.values()) finder.note(screen);
  return [...found.keys()];
}

// sketch/main/window.ts
var import_dialog = __toESM(require_lib(), 1);
var import_buffer = require("buffer");
var import_sketch_module_web_view = __toESM(require_lib2(), 1);
var import_async = require("sketch/async");

// core/bridge.ts
function serve(host, send) {
  let queue = Promise.resolve();
  return ({ id, method, args: args2 }) => {
    queue = queue.then(() => __async(null, null, function* () {
      try {
        const result = yield host[method](...args2);
        send({ id, result: result ?? null });
      } catch (error) {
        send({ id, error: messageOf(error) });
      }
    }));
  };
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// sketch/main/window.ts
var ID = "org.layerweld.plugin.panel";
var PanelWindow = class {
  constructor(onClose) {
    __publicField(this, "fiber", (0, import_async.createFiber)());
    __publicField(this, "window");
    __publicField(this, "view");
    NSThread.mainThread().threadDictionary()[ID]?.close();
    this.window = new import_sketch_module_web_view.default({
      identifier: ID,
      width: 340,
      height: 560,
      minWidth: 300,
      minHeight: 360,
      useContentSize: true,
      remembersWindowFrame: true,
      minimizable: false,
      alwaysOnTop: true,
      show: false,
      webPreferences: { devTools: false }
    });
    this.view = this.window.webContents.getNativeWebview();
    this.window.on("closed", () => {
      try {
        onClose();
      } finally {
        this.stopPanel();
        setTimeout(() => this.fiber.cleanup(), 0);
      }
    });
  }
  open(host, isDocumentOpen) {
    const { window, view } = this;
    const whileOpen = new Proxy(host, {
      get: (_, method) => window.isDestroyed() ? () => null : Reflect.get(host, method)
    });
    const answer = serve(whileOpen, (reply) => {
      if (!window.isDestroyed())
        view.evaluateJavaScript_completionHandler(`receive(${JSON.stringify(reply)})`, null);
    });
    window.webContents.on("call", (call) => isDocumentOpen() ? answer(call) : this.close());
    window.webContents.on("save", save);
    window.webContents.on("dom-ready", () => this.close());
    void window.loadURL("panel.html");
  }
  show() {
    if (!this.window.isVisible()) this.window.show();
  }
  close() {
    this.window.destroy();
  }
  /** skpm never releases a web view. Its page would stay connected, and call into a script that is gone. */
  stopPanel() {
    this.view.configuration().userContentController().removeAllScriptMessageHandlers();
    this.view.setNavigationDelegate(null);
    this.view.loadHTMLString_baseURL("", null);
  }
};
function save(name, base64) {
  const path = import_dialog.default.showSaveDialogSync({ defaultPath: name });
  if (!path) return "cancelled";
  return import_buffer.Buffer.from(base64, "base64").toNSData().writeToFile_atomically(path, true) ? "saved" : "failed";
}

// sketch/main/index.ts
var SETTINGS = "settings";
function onRun(context) {
  const command = String(context.command.identifier());
  const document = import_sketch7.default.fromNative(context.document);
  const [finder, reader, history] = [new Finder(document), new Reader(document), new History(document)];
  const window = new PanelWindow(() => history.rollBack());
  const host = {
    launch() {
      if (command === "review") window.show();
      return { command, readOnly: false, settings: import_sketch7.default.Settings.settingForKey(SETTINGS) ?? null };
    },
    storeSettings: (settings) => import_sketch7.default.Settings.setSettingForKey(SETTINGS, settings),
    showPanel: () => window.show(),
    close(message) {
      import_sketch7.default.UI.message(message, document);
      window.close();
    },
    findTargets: (scope) => findTargets(finder, scope),
    read: (screen) => reader.read(finder.screen(screen)),
    names: (ids) => Object.fromEntries(finder.layers(ids).map((layer) => [layer.id, layer.name])),
    draw: (screen, ids, size) => draw(finder.screen(screen), finder.layers(ids, screen), size),
    artwork: (screen, ids, format) => artwork(finder.screen(screen), finder.layers(ids, screen), format),
    photograph: (screen, maxPixels) => photograph(finder.screen(screen), maxPixels),
    reveal: (ids) => reveal(document, finder.layers(ids)),
    findScreenshots: () => findScreenshots(document),
    readScreenshot: (id) => readScreenshot(finder.layer(id)),
    addLayers: (layers) => history.edit((record) => addLayers(document.selectedPage, layers, record)),
    apply: (steps, screen) => history.edit((record) => applySteps(steps, (id) => finder.layer(id, screen), record)),
    takeBack: () => history.takeBack(),
    rollBack: () => history.rollBack(),
    commit: () => history.commit()
  };
  window.open(host, () => import_sketch7.default.getDocuments().some((open) => open.isEqual(document)));
}
Object.assign(globalThis, { onRun });
})();
